-- JSON: by ply, the second-best move where the best stood alone. NULL marks a review of format 1,
-- which is made again when it is next asked for.
ALTER TABLE reviews ADD COLUMN rivals TEXT;
-- Whether its slips have become exercises. Older reviews' do when a player first asks.
ALTER TABLE reviews ADD COLUMN harvested INTEGER NOT NULL DEFAULT 0;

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
