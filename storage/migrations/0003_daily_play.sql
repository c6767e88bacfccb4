-- NULL follows the server, or Discord's language. `dm_channel_id` is set while turn notices are on.
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    style TEXT,
    theme TEXT,
    language TEXT,
    confirm INTEGER NOT NULL,
    challenges TEXT NOT NULL,
    dm_channel_id INTEGER,
    dm_language TEXT
);

-- `moves` are in UCI and begin with the opponent's: * for any move, x for any that leaves a capture.
CREATE TABLE premoves (
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    moves TEXT NOT NULL,
    version INTEGER NOT NULL,
    written TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id, moves)
) WITHOUT ROWID;

ALTER TABLE chess_games ADD COLUMN theme TEXT;
ALTER TABLE chess_games ADD COLUMN white_warned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE chess_games ADD COLUMN black_warned INTEGER NOT NULL DEFAULT 0;

-- A person's unfinished games, however many they have finished.
CREATE INDEX unfinished_by_white ON chess_games (white_id) WHERE state != 'over' AND white_id IS NOT NULL;
CREATE INDEX unfinished_by_black ON chess_games (black_id) WHERE state != 'over' AND black_id IS NOT NULL;
CREATE INDEX unfinished_by_starter ON chess_games (starter_id) WHERE state != 'over';
