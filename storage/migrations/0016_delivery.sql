-- A letter that fails through a fault of its own lets the others pass until this play time.
ALTER TABLE letters ADD COLUMN not_before REAL NOT NULL DEFAULT 0;

-- A clock that waits for a board which is no longer owed would wait for ever.
UPDATE chess_games SET stranded = 1
    WHERE state = 'live' AND clock IS NOT NULL AND channel_id != 0 AND turn_started IS NULL AND expires IS NULL
    AND (begun OR mode = 'duel')
    AND id NOT IN (SELECT subject FROM letters WHERE kind = 'chess')
    AND id NOT IN (SELECT subject FROM deadlines WHERE kind = 'chess-computer');
INSERT OR IGNORE INTO deadlines (kind, subject, due)
    SELECT 'chess-adjourned', chess_games.id, beat_at - downtime + 14 * 86400 FROM chess_games, heartbeat
    WHERE state = 'live' AND stranded AND clock IS NOT NULL;

-- A timer starts when a letter that `waits` arrives.
UPDATE letters SET facts = json_set(facts, '$.waits', json('true')) WHERE json_valid(facts) AND (
    kind = 'tournament-absence'
    OR kind = 'puzzle-race' AND json_extract(facts, '$.state') != 'lobby'
    OR kind = 'chess' AND subject IN (SELECT id FROM chess_games WHERE state = 'live')
);
