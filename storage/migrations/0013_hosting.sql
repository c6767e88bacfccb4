-- The Discord application that the data belongs to. The first run names it.
CREATE TABLE application (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    discord TEXT NOT NULL
);

-- Servers whose time stands still. `since` is play time. With `erasing`, there is no way back.
CREATE TABLE absences (
    guild_id INTEGER PRIMARY KEY,
    since REAL NOT NULL,
    erasing INTEGER NOT NULL
);

-- Idleness erases nothing. Nobody knows how much of a removed server's wait was downtime, so it begins anew.
INSERT INTO absences
    SELECT id, coalesce((SELECT beat_at - downtime FROM heartbeat), left_at), 0 FROM servers WHERE left_at IS NOT NULL;
DELETE FROM deadlines WHERE kind = 'server';
INSERT INTO deadlines (kind, subject, due) SELECT 'server', guild_id, since + 30 * 86400 FROM absences;

-- Play time at which a letter that keeps failing is given up.
ALTER TABLE letters ADD COLUMN expires REAL;

-- Who erased their data, as a hash, and when they last did. A restored backup is made to forget them again.
CREATE TABLE erasures (
    fingerprint TEXT PRIMARY KEY,
    erased_at REAL NOT NULL
) WITHOUT ROWID;
