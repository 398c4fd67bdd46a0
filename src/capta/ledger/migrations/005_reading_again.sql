-- What `ingest --again` needs: who made each reading, and all of a passage that an extractor is given.
ALTER TABLE readings ADD COLUMN extractor TEXT NOT NULL DEFAULT '';  -- empty if it is not known
ALTER TABLE readings ADD COLUMN read_by TEXT NOT NULL DEFAULT 'engine';  -- engine, llm or annotators
ALTER TABLE passages ADD COLUMN aside INTEGER NOT NULL DEFAULT 0;
ALTER TABLE passages ADD COLUMN cells TEXT NOT NULL DEFAULT '[]';  -- JSON: the span and the slot of each mapped cell

-- For the readings that are already stored, only their claims tell.
UPDATE readings SET extractor = coalesce((
    SELECT body ->> '$.extractor' FROM claims
    WHERE reading = readings.id AND decision ISNULL AND second ISNULL AND body ->> '$.signals.copied' ISNULL
), '');
-- An LLM that found nothing has still left its replies. Those of Wikidata are stored under its address.
UPDATE readings SET read_by = 'llm' WHERE iif(
    extractor != '',
    extractor NOT LIKE 'local:%',
    EXISTS (SELECT 1 FROM replies WHERE source = readings.source AND request NOT LIKE '%://%')
);
UPDATE readings SET read_by = 'annotators'
WHERE id IN (SELECT reading FROM passages WHERE reason = 'by annotators alone');

UPDATE passages SET cells = (
    SELECT json_group_array(json_array(json(span), property)) FROM (
        SELECT DISTINCT start, body -> '$.span' AS span, property FROM claims
        WHERE reading = passages.reading AND passage = number AND decision ISNULL AND body ->> '$.signals.copied'
            AND coalesce(body ->> '$.repair', '') NOT LIKE 'inverse%'
        ORDER BY start
    )
) WHERE state = 'read' AND language ISNULL;

-- Prose without a claim may have been a note or a caption, unless its format has none. It is taken for one, so that
-- nothing found in it later is accepted unseen.
UPDATE passages SET aside = coalesce(
    (
        SELECT max(body ->> '$.signals.aside' NOTNULL) FROM claims
        WHERE reading = passages.reading AND passage = number AND decision ISNULL
    ),
    (
        SELECT NOT EXISTS (
            SELECT 1 FROM json_each('["txt", "text", "csv", "tsv", "xlsx"]') WHERE location LIKE '%.' || value
        )
        FROM readings JOIN sources ON source = sources.id WHERE readings.id = passages.reading
    )
) WHERE language NOTNULL;

CREATE INDEX readings_by_extractor ON readings (profile, source, read_by, extractor, id) WHERE current;
CREATE INDEX passages_of_cascades ON passages (reading) WHERE second NOTNULL;
CREATE INDEX passages_waiting ON passages (reading) WHERE state = 'waiting'
