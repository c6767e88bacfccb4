ALTER TABLE chess_games ADD COLUMN guarded INTEGER NOT NULL DEFAULT 0;

-- One person's place in one lesson. `moves` are those played so far in task number `task`, in UCI.
CREATE TABLE lesson_progress (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    opened_at REAL NOT NULL,
    task INTEGER NOT NULL,
    moves TEXT NOT NULL,
    solved INTEGER NOT NULL,
    version INTEGER NOT NULL,
    finished_at REAL,
    UNIQUE (user_id, lesson)
);
