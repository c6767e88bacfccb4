-- What the bot owes a channel. A subject has one letter at most: a newer one takes its place.
CREATE TABLE letters (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    facts TEXT NOT NULL,
    number INTEGER NOT NULL,
    held INTEGER NOT NULL,
    doubted INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
CREATE INDEX letters_by_channel ON letters (channel_id);

-- Each kind of deadline is served apart, and the computer's turns become a kind of their own.
DROP INDEX deadlines_by_due;
CREATE INDEX deadlines_by_kind ON deadlines (kind, due);
UPDATE deadlines SET kind = 'chess-computer' WHERE kind = 'chess' AND subject IN (
    SELECT id FROM chess_games WHERE state = 'live'
    AND computer_side = ((instr(start_fen, ' w ') > 0) + plies) % 2
);

-- Discord does not say which threads go with a deleted channel.
CREATE TABLE threads (
    id INTEGER PRIMARY KEY,
    parent_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL
);
CREATE INDEX threads_by_parent ON threads (parent_id);
INSERT OR IGNORE INTO threads
    SELECT channel_id, parent_id, guild_id FROM chess_games WHERE parent_id IS NOT NULL AND state != 'over';

-- Servers that use the commands without having the bot as a member.
CREATE TABLE visits (
    guild_id INTEGER PRIMARY KEY,
    visited_at REAL NOT NULL
);

CREATE TABLE names (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;

ALTER TABLE chess_games ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;
ALTER TABLE chess_games ADD COLUMN terms TEXT;
ALTER TABLE chess_games ADD COLUMN stranded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE chess_games ADD COLUMN absent_side INTEGER;
ALTER TABLE chess_games ADD COLUMN walkout TEXT;
ALTER TABLE chess_games ADD COLUMN walkout_side INTEGER;
UPDATE chess_games SET imported = 1 WHERE tags IS NOT NULL;

-- With `old`, what the player's rating was as the game was rated. NULL for games of format 1.
ALTER TABLE rating_changes ADD COLUMN old_deviation REAL;
ALTER TABLE rating_changes ADD COLUMN old_volatility REAL;
ALTER TABLE rating_changes ADD COLUMN new_deviation REAL;
ALTER TABLE rating_changes ADD COLUMN new_volatility REAL;
