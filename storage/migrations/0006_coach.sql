-- JSON: by ply, the second-best move where the best stood alone. NULL marks a review of format 1,
-- which is made again when it is next asked for.
ALTER TABLE reviews ADD COLUMN rivals TEXT;

-- Reviews from before there were exercises. Their slips become some when a player first asks.
CREATE TABLE unharvested (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    PRIMARY KEY (user_id, game_id)
) WITHOUT ROWID;
CREATE INDEX unharvested_by_game ON unharvested (game_id);
INSERT INTO unharvested
WITH reviewed AS (SELECT id, white_id, black_id, starter_id FROM reviews CROSS JOIN chess_games ON id = game_id)
SELECT white_id, id FROM reviewed WHERE white_id > 0
UNION SELECT black_id, id FROM reviewed WHERE black_id > 0
UNION SELECT starter_id, id FROM reviewed WHERE starter_id > 0;

-- One slip from a person's own game.
CREATE TABLE exercises (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    rules TEXT NOT NULL,
    fen TEXT NOT NULL,
    played TEXT NOT NULL,
    evaluations TEXT NOT NULL,
    grade INTEGER NOT NULL,
    habit TEXT NOT NULL,
    successes INTEGER NOT NULL,
    due_at REAL,
    shown_at REAL NOT NULL
);
CREATE INDEX exercises_by_user ON exercises (user_id, habit, due_at);
CREATE INDEX exercises_by_game ON exercises (game_id);

-- A finished game's family of openings, or '' if it has none. Older games' are added when a player first asks.
CREATE TABLE game_openings (
    game_id INTEGER PRIMARY KEY REFERENCES chess_games ON DELETE CASCADE,
    family TEXT NOT NULL
);
CREATE INDEX finished_by_white ON chess_games (white_id) WHERE state = 'over' AND white_id IS NOT NULL;
CREATE INDEX finished_by_black ON chess_games (black_id) WHERE state = 'over' AND black_id IS NOT NULL;
