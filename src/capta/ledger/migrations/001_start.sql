-- Changes whenever what a query would see changes.
CREATE TABLE revision (token TEXT NOT NULL);
INSERT INTO revision VALUES (hex(randomblob(8)));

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
    text TEXT NOT NULL
);
CREATE INDEX readings_by_source ON readings (source);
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
    PRIMARY KEY (reading, number)
);

CREATE TABLE claims (
    id TEXT PRIMARY KEY,
    reading TEXT NOT NULL REFERENCES readings ON DELETE CASCADE,
    passage INTEGER NOT NULL,
    start INTEGER NOT NULL,
    property TEXT NOT NULL,
    block TEXT NOT NULL,
    subject TEXT NOT NULL,
    value TEXT,
    holder TEXT,
    body TEXT NOT NULL  -- JSON
);
CREATE INDEX claims_by_reading ON claims (reading);
CREATE INDEX claims_by_block ON claims (block);

-- The identifiers of removed sources and their claims.
CREATE TABLE tombstones (id TEXT PRIMARY KEY, removed TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);

-- The rest is derived, block by block.
CREATE TABLE unsettled (block TEXT PRIMARY KEY);

CREATE TABLE merges (mention TEXT NOT NULL, block TEXT NOT NULL, entity TEXT NOT NULL, PRIMARY KEY (mention));
CREATE INDEX merges_by_block ON merges (block);

CREATE TABLE standings (
    claim TEXT PRIMARY KEY REFERENCES claims ON DELETE CASCADE,
    status TEXT NOT NULL,
    route TEXT NOT NULL,
    body TEXT NOT NULL  -- JSON
);
