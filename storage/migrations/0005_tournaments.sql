CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    organiser_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    rules TEXT NOT NULL,
    clock TEXT NOT NULL,
    rated INTEGER NOT NULL,
    wanted_rounds INTEGER,
    minutes INTEGER,
    pause INTEGER,
    starts_at REAL,
    weekly INTEGER NOT NULL,
    created_at REAL NOT NULL,
    empty_weeks INTEGER NOT NULL,
    state TEXT NOT NULL,
    ending TEXT,
    rounds INTEGER NOT NULL,
    started_at REAL,
    due REAL,
    ranked INTEGER NOT NULL,
    hindrance TEXT,
    version INTEGER NOT NULL,
    message_id INTEGER
);
CREATE INDEX tournaments_by_guild ON tournaments (guild_id, state);
CREATE INDEX tournaments_by_channel ON tournaments (channel_id, state);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);

CREATE TABLE tournament_entrants (
    id INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    status TEXT NOT NULL,
    seed INTEGER NOT NULL,
    place INTEGER NOT NULL,
    tie_breaks TEXT NOT NULL,
    medal INTEGER
);
CREATE INDEX entrants_by_tournament ON tournament_entrants (tournament_id, seed);
-- Several entrants of one event may have been forgotten.
CREATE UNIQUE INDEX one_entry ON tournament_entrants (user_id, tournament_id) WHERE user_id > 0;
CREATE INDEX entrants_by_user ON tournament_entrants (user_id, tournament_id);

-- `white` and `black` are seeds, so that results outlive the people who are erased.
CREATE TABLE tournament_pairings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    board INTEGER NOT NULL,
    white INTEGER NOT NULL,
    black INTEGER NOT NULL,
    result TEXT,
    leg INTEGER NOT NULL,
    plies INTEGER,
    game_id INTEGER UNIQUE,
    thread_id INTEGER,
    claimable INTEGER NOT NULL,
    UNIQUE (tournament_id, round, board, leg)  -- no round can be paired twice
);
CREATE INDEX claimable_pairings ON tournament_pairings (thread_id) WHERE claimable;

-- The threads that a channel's events play in, round after round.
CREATE TABLE tournament_threads (
    id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL
);
CREATE INDEX tournament_threads_by_channel ON tournament_threads (channel_id, number);
