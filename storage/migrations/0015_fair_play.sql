-- The size of circle that a player's opponents were found to have; -1 for too few games.
-- A new rating sets it back to 0.
ALTER TABLE ratings ADD COLUMN vouched INTEGER NOT NULL DEFAULT 0;
CREATE INDEX ratings_by_vouched ON ratings (guild_id, vouched);

-- People whom Discord no longer knew as members when it was last asked.
CREATE TABLE departed (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    asked_at REAL NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX departed_by_user ON departed (user_id);

-- Someone who had a go at a contest has erased their data. A lot is shared by one account in 1,024.
CREATE TABLE spent_tries (
    id INTEGER PRIMARY KEY,
    contest TEXT NOT NULL,
    lot INTEGER NOT NULL
);
CREATE INDEX spent_tries_by_contest ON spent_tries (contest, lot);

-- The index now holds the positions themselves, so the scheduler fills it again.
DELETE FROM guarded_positions;
ALTER TABLE guarded_positions ADD COLUMN pieces BLOB NOT NULL DEFAULT x'';
REPLACE INTO deadlines (kind, subject, due)
    SELECT 'chess-guard', id, 0 FROM chess_games WHERE mode = 'duel' AND state IN ('live', 'away');
