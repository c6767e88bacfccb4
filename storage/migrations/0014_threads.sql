-- The threads that were made on a member's behalf, and may still be open.
CREATE TABLE member_threads (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL
);
CREATE INDEX threads_by_member ON member_threads (user_id, guild_id);

ALTER TABLE chess_games ADD COLUMN may_thread INTEGER NOT NULL DEFAULT 0;
UPDATE chess_games SET may_thread = 1 WHERE state = 'pending';

-- A game's wait for its thread was a letter, and is now a deadline.
INSERT INTO deadlines (kind, subject, due, failures)
    SELECT 'chess-thread', subject, 0, 0 FROM letters WHERE kind = 'chess-table' AND facts LIKE '%"wanted"%';
DELETE FROM letters WHERE kind = 'chess-table' AND facts LIKE '%"wanted"%';
