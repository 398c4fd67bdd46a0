-- The fingerprints of each reading's sentences (derive/access/fingerprints.py).
CREATE TABLE prints (reading TEXT PRIMARY KEY REFERENCES readings ON DELETE CASCADE, body BLOB NOT NULL);

-- The fingerprints of what people have restricted or flagged as sensitive. They hold no text, and outlive their source.
CREATE TABLE secrets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source TEXT REFERENCES sources ON DELETE SET NULL,
    is_inherited INTEGER NOT NULL,  -- the source is only a copy of one that a person marked
    ground TEXT NOT NULL,  -- restricted or sensitive
    decision INTEGER,  -- that marked the whole source
    segments TEXT NOT NULL,  -- JSON: or else each marked sentence or cell, with its decision
    prints BLOB NOT NULL,
    token INTEGER NOT NULL DEFAULT (random() % 1000000000000)  -- an id comes again after a rollback
);
CREATE INDEX secrets_by_source ON secrets (source);

-- Derived: the pieces of each source that are withheld. One with no reading is the whole source.
CREATE TABLE withheld (
    source TEXT NOT NULL REFERENCES sources ON DELETE CASCADE,
    ground TEXT NOT NULL,  -- restricted, sensitive or topic
    decision INTEGER NOT NULL,
    reason TEXT,
    reading TEXT,
    passage INTEGER,
    start INTEGER NOT NULL,
    "end" INTEGER NOT NULL
);
CREATE INDEX withheld_by_passage ON withheld (source, reading, passage);
CREATE INDEX withheld_as_repeats ON withheld (source) WHERE reason NOTNULL AND ground != 'topic';
CREATE INDEX withheld_wholes ON withheld (source) WHERE reading ISNULL;

-- A few of each reading's fingerprints, by which a file that was moved and edited finds its source.
CREATE TABLE samples (
    hash INTEGER NOT NULL,
    reading TEXT NOT NULL REFERENCES readings ON DELETE CASCADE,
    PRIMARY KEY (hash, reading)
) WITHOUT ROWID;
CREATE INDEX samples_by_reading ON samples (reading);
CREATE INDEX sources_with_columns ON sources (location) WHERE given ->> '$.columns' != '{}';

-- The calibration of each shipped extractor that the project has known, so that its claims outlast an upgrade.
CREATE TABLE calibrations (extractor TEXT PRIMARY KEY, profile TEXT NOT NULL, body TEXT NOT NULL);

-- So that a reading which was rejected in one source is not accepted in a copy.
CREATE INDEX decisions_by_quote ON decisions (body ->> '$.claim.quote') WHERE action IN ('reject', 'supersede');

-- A claim's engine, which was only the beginning of its extractor's name.
UPDATE claims SET body = json_set(
    body, '$.engine', substr(body ->> '$.extractor', 1, instr(body ->> '$.extractor', ', ') - 1)
);
UPDATE decisions SET body = json_set(
    body, '$.claim.engine', substr(body ->> '$.claim.extractor', 1, instr(body ->> '$.claim.extractor', ', ') - 1)
) WHERE body ->> '$.claim' NOTNULL;

-- Three stages now come before the others. The numbers are moved in two steps, so that none meets another.
UPDATE backlog SET stage = -1 - stage;
UPDATE backlog SET stage = 2 - stage;
-- So that every source is judged anew.
UPDATE profiles SET edition = ''
