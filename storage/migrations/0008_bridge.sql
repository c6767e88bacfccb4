-- Every kind of bridge has a row in `bridges`, so a channel holds one. The rest hangs from that row.
ALTER TABLE bridges ADD COLUMN known INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bridges ADD COLUMN touched REAL NOT NULL DEFAULT 0;
ALTER TABLE bridges ADD COLUMN turned_to INTEGER;
ALTER TABLE bridges ADD COLUMN becomes TEXT NOT NULL DEFAULT 'classic';
UPDATE bridges SET known = position + fallen, touched = coalesce((SELECT beat_at - downtime FROM heartbeat), 0)
    WHERE state IN ('lobby', 'live');

-- How many steps each person was the first to try.
CREATE TABLE bridge_walkers (
    bridge_id INTEGER NOT NULL REFERENCES bridges ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    PRIMARY KEY (bridge_id, user_id)
) WITHOUT ROWID;
CREATE INDEX bridge_walkers_by_user ON bridge_walkers (user_id);
INSERT INTO bridge_walkers SELECT id, starter_id, known FROM bridges
    WHERE mode = 'solo' AND known > 0 AND starter_id >= 0;

CREATE TABLE clue_sheets (
    bridge_id INTEGER PRIMARY KEY REFERENCES bridges ON DELETE CASCADE,
    grade TEXT NOT NULL,
    clues TEXT NOT NULL,
    hints INTEGER NOT NULL,
    told INTEGER NOT NULL,
    just_told INTEGER NOT NULL
);

-- A daily of format 1 has no clues and no time.
CREATE TABLE daily_runs (
    bridge_id INTEGER PRIMARY KEY REFERENCES bridges ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    began REAL,
    falls INTEGER,
    seconds INTEGER,
    shared INTEGER NOT NULL
);
CREATE INDEX daily_runs_by_day ON daily_runs (guild_id, day, falls, seconds, user_id);
CREATE INDEX daily_runs_by_user ON daily_runs (user_id);
INSERT INTO daily_runs
    SELECT id, guild_id, starter_id, day, NULL, CASE position WHEN length(path) THEN attempts - 1 END, NULL, 0
    FROM bridges WHERE mode = 'daily' AND day IS NOT NULL;

CREATE TABLE party_picks (
    bridge_id INTEGER NOT NULL REFERENCES bridges ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    picks TEXT NOT NULL,
    PRIMARY KEY (bridge_id, user_id)
) WITHOUT ROWID;
CREATE INDEX party_picks_by_user ON party_picks (user_id);

-- Secrets are kept by seat in a game's own table, which no export reads.
CREATE TABLE bridge_duels (
    bridge_id INTEGER PRIMARY KEY REFERENCES bridges ON DELETE CASCADE,
    paths TEXT NOT NULL,
    computer TEXT,
    ending TEXT,
    winner INTEGER,
    called INTEGER
);

CREATE TABLE duel_players (
    bridge_id INTEGER NOT NULL REFERENCES bridges ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    has_built INTEGER NOT NULL,
    draft TEXT NOT NULL,
    guesses TEXT NOT NULL,
    PRIMARY KEY (bridge_id, seat)
) WITHOUT ROWID;
CREATE INDEX duel_players_by_user ON duel_players (user_id);

CREATE TABLE traitor_games (
    bridge_id INTEGER PRIMARY KEY REFERENCES bridges ON DELETE CASCADE,
    traitor INTEGER NOT NULL,
    glimpses TEXT NOT NULL,
    tosses TEXT NOT NULL,
    accuracy INTEGER NOT NULL,
    lives INTEGER NOT NULL,
    phase TEXT NOT NULL,
    taken TEXT NOT NULL,
    accused INTEGER
);

CREATE TABLE traitor_players (
    bridge_id INTEGER NOT NULL REFERENCES bridges ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    claims TEXT NOT NULL,
    choice TEXT NOT NULL,
    PRIMARY KEY (bridge_id, seat)
) WITHOUT ROWID;
CREATE INDEX traitor_players_by_user ON traitor_players (user_id);
