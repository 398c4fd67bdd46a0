-- The values that a decision on a mapped column accepts: each as it was worded when the column was confirmed.
CREATE TABLE confirmed_cells (
    statement TEXT NOT NULL,
    quote TEXT NOT NULL,
    decision INTEGER NOT NULL REFERENCES decisions ON DELETE CASCADE,
    PRIMARY KEY (statement, quote, decision)
) WITHOUT ROWID;
CREATE INDEX confirmed_cells_by_decision ON confirmed_cells (decision);

ALTER TABLE standings ADD COLUMN confirmable INTEGER NOT NULL DEFAULT 0;
CREATE INDEX standings_confirmable ON standings (claim) WHERE confirmable
