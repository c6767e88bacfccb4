ALTER TABLE puzzle_attempts ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzle_attempts ADD COLUMN next_daily REAL;

-- Puzzles against the clock. A rush is a private race with one runner.
CREATE TABLE puzzle_races (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    mode TEXT NOT NULL,
    state TEXT NOT NULL,
    language TEXT NOT NULL,
    puzzle_ids TEXT NOT NULL,
    expires REAL NOT NULL,
    version INTEGER NOT NULL,
    message_id INTEGER
);
CREATE UNIQUE INDEX one_open_race ON puzzle_races (channel_id) WHERE mode = 'race' AND state != 'over';
CREATE INDEX races_by_server ON puzzle_races (guild_id);

CREATE TABLE puzzle_runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    race_id INTEGER NOT NULL REFERENCES puzzle_races ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    open INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    plies INTEGER NOT NULL,
    version INTEGER NOT NULL,
    scored_at REAL NOT NULL,
    is_best INTEGER NOT NULL,
    UNIQUE (race_id, user_id)
);
CREATE UNIQUE INDEX one_open_run ON puzzle_runs (user_id) WHERE open;
CREATE INDEX runs_by_user ON puzzle_runs (user_id);

CREATE TABLE puzzle_records (
    user_id INTEGER PRIMARY KEY,
    best_rush INTEGER NOT NULL,
    rushes INTEGER NOT NULL,
    races INTEGER NOT NULL,
    races_won INTEGER NOT NULL
);

-- When each server's daily puzzle is next posted, in Unix time.
CREATE TABLE puzzle_post_times (
    guild_id INTEGER PRIMARY KEY,
    due REAL NOT NULL
);
CREATE INDEX post_times_by_due ON puzzle_post_times (due);

-- `day` is the server's own date, in days since 1970-01-01.
CREATE TABLE puzzle_posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    puzzle_id INTEGER NOT NULL,
    version INTEGER NOT NULL,
    message_id INTEGER,
    UNIQUE (guild_id, day)
);

-- Who opened a posted puzzle in that server.
CREATE TABLE puzzle_post_entries (
    post_id INTEGER NOT NULL REFERENCES puzzle_posts ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    solved_at REAL,
    PRIMARY KEY (post_id, user_id)
) WITHOUT ROWID;
CREATE INDEX post_entries_by_user ON puzzle_post_entries (user_id);
