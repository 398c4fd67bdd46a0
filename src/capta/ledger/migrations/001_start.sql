-- Changes whenever what a query would see changes.
-- `secrecy` changes whenever a query may see less: a claim is withheld, or a source is removed.
CREATE TABLE revision (token TEXT NOT NULL, secrecy INTEGER NOT NULL);
INSERT INTO revision VALUES (hex(randomblob(8)), 0);

CREATE TABLE users (name TEXT PRIMARY KEY, role TEXT NOT NULL, password TEXT NOT NULL);

CREATE TABLE profiles (name TEXT PRIMARY KEY, location TEXT NOT NULL, edition TEXT NOT NULL);

CREATE TABLE sources (
    id TEXT PRIMARY KEY,
    location TEXT NOT NULL UNIQUE,
    given TEXT NOT NULL DEFAULT '{}',  -- JSON: the options that the user gave for it, which hold until they are changed
    metadata TEXT NOT NULL DEFAULT '{}'  -- JSON: from those, a table and the file together
);

-- One version of a source's text, as one extractor reads it. A source has one current reading for each profile.
CREATE TABLE readings (
    id TEXT PRIMARY KEY,
    source TEXT NOT NULL REFERENCES sources ON DELETE CASCADE,
    profile TEXT NOT NULL REFERENCES profiles,
    content TEXT NOT NULL,  -- SHA-256 of the file
    current INTEGER NOT NULL,
    recipe TEXT NOT NULL,  -- a digest of all that the text depends on; while it holds, the file need not be read
    metadata TEXT NOT NULL,  -- JSON: the file's own
    text TEXT NOT NULL,
    begun TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE INDEX readings_by_source ON readings (source, profile);
CREATE INDEX readings_by_profile ON readings (profile);
CREATE INDEX readings_by_content ON readings (content);

-- What OCR saw on each page.
CREATE TABLE scans (
    source TEXT NOT NULL REFERENCES sources ON DELETE CASCADE,
    number INTEGER NOT NULL,
    recipe TEXT NOT NULL,
    page BLOB NOT NULL,
    PRIMARY KEY (source, number)
);

CREATE TABLE passages (
    reading TEXT NOT NULL REFERENCES readings ON DELETE CASCADE,
    number INTEGER NOT NULL,
    start INTEGER NOT NULL,
    page INTEGER,
    state TEXT NOT NULL CHECK (state IN ('waiting', 'read', 'skipped', 'failed')),
    reason TEXT,
    language TEXT,
    text TEXT NOT NULL,
    layout TEXT NOT NULL,  -- JSON: its headings, row and marks, by which a reviewer's own quote is cited
    second TEXT,  -- in a cascade: the LLM extractor that read it last, whose claims stand beside the reading's own
    second_fault TEXT,  -- why the last one to try did not
    PRIMARY KEY (reading, number)
);

CREATE TABLE claims (
    id TEXT PRIMARY KEY,
    reading TEXT NOT NULL REFERENCES readings ON DELETE CASCADE,
    passage INTEGER NOT NULL,
    start INTEGER NOT NULL,
    property TEXT NOT NULL,
    decision INTEGER,  -- where the claim is derived from one
    statement TEXT NOT NULL,
    subject TEXT NOT NULL,  -- these three are mentions
    value TEXT,
    holder TEXT,
    body TEXT NOT NULL,  -- JSON
    second TEXT  -- its extractor, where that is the LLM of a cascade
);
CREATE INDEX claims_by_passage ON claims (reading, passage);
CREATE INDEX claims_by_statement ON claims (statement);
CREATE INDEX claims_by_subject ON claims (subject);
CREATE INDEX claims_by_value ON claims (value) WHERE value IS NOT NULL;
CREATE INDEX claims_by_holder ON claims (holder) WHERE holder IS NOT NULL;

-- Each thing that a reviewer did at one stroke. It has no text, and so outlives a removed source.
CREATE TABLE acts (id INTEGER PRIMARY KEY AUTOINCREMENT, time TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);

CREATE TABLE decisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    act INTEGER NOT NULL REFERENCES acts,
    source TEXT NOT NULL REFERENCES sources ON DELETE CASCADE,
    action TEXT NOT NULL,
    statement TEXT,
    mention TEXT,
    "group" TEXT,
    undone INTEGER NOT NULL DEFAULT 0,
    body TEXT NOT NULL  -- JSON
);
CREATE INDEX decisions_by_act ON decisions (act);
CREATE INDEX decisions_by_source ON decisions (source, action);
CREATE INDEX decisions_distinct ON decisions (id) WHERE action = 'distinct';
CREATE INDEX decisions_by_statement ON decisions (statement) WHERE statement IS NOT NULL;
CREATE INDEX decisions_by_mention ON decisions (mention) WHERE mention IS NOT NULL;
CREATE INDEX decisions_by_group ON decisions ("group") WHERE "group" IS NOT NULL;

-- Reference graphs. Each is a source with no reading.
CREATE TABLE graphs (
    source TEXT PRIMARY KEY REFERENCES sources ON DELETE CASCADE,
    content TEXT NOT NULL,  -- SHA-256 of the file
    size INTEGER NOT NULL,  -- in triples
    triples BLOB NOT NULL  -- N-Triples, gzipped
);

CREATE TABLE links (
    mention TEXT PRIMARY KEY,
    source TEXT NOT NULL REFERENCES sources ON DELETE CASCADE,
    name TEXT NOT NULL,  -- by which it was linked
    item TEXT NOT NULL  -- in Wikidata
);
CREATE INDEX links_by_source ON links (source);
CREATE INDEX links_by_item ON links (item);

-- What Wikidata or an LLM answered. It shows a source's words, so it is erased with the source.
CREATE TABLE replies (
    request TEXT NOT NULL,
    source TEXT NOT NULL REFERENCES sources ON DELETE CASCADE,
    body TEXT NOT NULL,  -- JSON
    PRIMARY KEY (request, source)
);
CREATE INDEX replies_by_source ON replies (source);

-- What a person cares about (interest, expertise), and the IRIs that they have explored (search).
CREATE TABLE contexts (user TEXT NOT NULL, sort TEXT NOT NULL, text TEXT NOT NULL);

-- What `calibrate` drew from the reviews, as JSON: weights by extractor, and the decisions that are examples.
CREATE TABLE lessons (profile TEXT PRIMARY KEY, fitted TEXT NOT NULL, corrections TEXT NOT NULL);

-- Approved explanations. Each is erased with any of the sources that it draws on.
CREATE TABLE explanations (pair TEXT PRIMARY KEY, sources TEXT NOT NULL, body TEXT NOT NULL);
CREATE TRIGGER forgetting AFTER DELETE ON sources BEGIN
    DELETE FROM explanations WHERE old.id IN (SELECT value FROM json_each(sources));
END;

-- An IRI whose own mention is gone, and the mention through which it still leads to its entity.
CREATE TABLE forwards (iri TEXT PRIMARY KEY, mention TEXT NOT NULL);
CREATE INDEX forwards_by_mention ON forwards (mention);

-- The identifiers of removed sources and their claims.
CREATE TABLE tombstones (id TEXT PRIMARY KEY, removed TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);

-- The rest is derived, in the stages that ledger/backlog.py lists.
CREATE TABLE backlog (stage INTEGER NOT NULL, key TEXT NOT NULL, PRIMARY KEY (stage, key)) WITHOUT ROWID;

-- What each profile makes of a reference graph: its entities, and its triples as claims.
CREATE TABLE nodes (
    mention TEXT PRIMARY KEY,
    source TEXT NOT NULL REFERENCES sources ON DELETE CASCADE,
    body TEXT NOT NULL  -- JSON: a description
);
CREATE INDEX nodes_by_source ON nodes (source);

CREATE TABLE facts (
    id TEXT NOT NULL,
    subject TEXT NOT NULL REFERENCES nodes ON DELETE CASCADE,
    value TEXT,
    body TEXT NOT NULL,  -- JSON: a claim
    PRIMARY KEY (subject, id)
);
CREATE INDEX facts_by_id ON facts (id);
CREATE INDEX facts_by_value ON facts (value) WHERE value IS NOT NULL;

CREATE TABLE mentions (
    id TEXT PRIMARY KEY,
    source TEXT NOT NULL,
    description TEXT NOT NULL,
    entity TEXT NOT NULL,
    is_subject INTEGER NOT NULL,
    decided INTEGER NOT NULL,  -- a person has merged it, or told it from another
    shown INTEGER NOT NULL,  -- some of its claims are not kept for the curator
    withheld INTEGER NOT NULL,  -- some are
    labels TEXT  -- JSON
);
CREATE INDEX mentions_by_source ON mentions (source);
CREATE INDEX mentions_by_description ON mentions (description, id);
CREATE INDEX mentions_by_both ON mentions (description, entity);
CREATE INDEX mentions_by_entity ON mentions (entity, is_subject);
CREATE INDEX mentions_decided ON mentions (description) WHERE decided;

CREATE TABLE descriptions (id TEXT PRIMARY KEY, body TEXT NOT NULL);

-- Only descriptions that share a key are compared.
CREATE TABLE keys (
    key TEXT NOT NULL,
    imported INTEGER NOT NULL,
    description TEXT NOT NULL,
    PRIMARY KEY (key, imported, description)
) WITHOUT ROWID;
CREATE INDEX keys_by_description ON keys (description);

-- The words of each description's names, as they are spelt and as they sound.
CREATE TABLE words (
    word TEXT NOT NULL,
    description TEXT NOT NULL REFERENCES descriptions ON DELETE CASCADE,
    is_alias INTEGER NOT NULL,
    PRIMARY KEY (word, description, is_alias)
) WITHOUT ROWID;
CREATE INDEX words_by_description ON words (description);

CREATE TABLE pairs (
    key TEXT NOT NULL,
    one TEXT NOT NULL,
    other TEXT NOT NULL,
    score REAL NOT NULL,
    sure INTEGER NOT NULL,
    reasons TEXT NOT NULL,  -- JSON
    joined INTEGER NOT NULL DEFAULT 0,  -- known to be one entity, so that the duplicates queue need not read it
    PRIMARY KEY (key, one, other)
);
CREATE INDEX pairs_by_one ON pairs (one, sure);
CREATE INDEX pairs_by_other ON pairs (other, sure);
CREATE INDEX pairs_open ON pairs (score DESC, one, other) WHERE NOT joined;

CREATE TABLE standings (
    claim TEXT PRIMARY KEY REFERENCES claims ON DELETE CASCADE,
    status TEXT NOT NULL,
    route TEXT NOT NULL,
    restricted INTEGER NOT NULL,
    flagged INTEGER NOT NULL,
    event TEXT NOT NULL,
    priority REAL NOT NULL,
    withheld INTEGER NOT NULL,
    body TEXT NOT NULL  -- JSON
);
CREATE INDEX standings_waiting ON standings (route, priority DESC, claim) WHERE status = 'pending';
CREATE INDEX standings_flagged ON standings (claim) WHERE flagged;
CREATE INDEX standings_by_event ON standings (event);

CREATE TRIGGER withholding AFTER INSERT ON standings WHEN new.withheld BEGIN
    UPDATE revision SET secrecy = secrecy + 1;
END;
CREATE TRIGGER removing AFTER DELETE ON sources BEGIN UPDATE revision SET secrecy = secrecy + 1; END;

-- So that counting the claims does not mean reading them.
CREATE TABLE tally (status TEXT, route TEXT, restricted INTEGER, claims INTEGER, PRIMARY KEY (status, route, restricted));
CREATE TRIGGER tally_in AFTER INSERT ON standings BEGIN
    INSERT INTO tally VALUES (new.status, new.route, new.restricted, 1) ON CONFLICT DO UPDATE SET claims = claims + 1;
END;
CREATE TRIGGER tally_out AFTER DELETE ON standings BEGIN
    UPDATE tally SET claims = claims - 1 WHERE (status, route, restricted) = (old.status, old.route, old.restricted);
END;
