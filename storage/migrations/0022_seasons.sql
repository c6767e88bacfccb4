CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    name TEXT NOT NULL,
    best INTEGER,
    started_at REAL NOT NULL,
    events INTEGER NOT NULL,
    ended_at REAL,
    ended_by INTEGER,
    champions TEXT NOT NULL
);
CREATE INDEX seasons_by_server ON seasons (guild_id);
CREATE UNIQUE INDEX one_open_season ON seasons (guild_id) WHERE ended_at IS NULL;

-- Every finished tournament has a row, so that a later correction cannot bring it into a later season.
CREATE TABLE season_events (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    season_id INTEGER REFERENCES seasons ON DELETE CASCADE,
    number INTEGER NOT NULL
);
CREATE INDEX season_events_in_order ON season_events (season_id, number);
INSERT INTO season_events SELECT id, NULL, 0 FROM tournaments WHERE state = 'over';

CREATE TABLE season_totals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    points REAL NOT NULL,
    wins INTEGER NOT NULL,
    events INTEGER NOT NULL,
    banned INTEGER NOT NULL
);
CREATE INDEX season_totals_by_season ON season_totals (season_id);
CREATE INDEX season_totals_by_person ON season_totals (user_id, season_id);

-- Which entries make up a total. It outlasts the person's id, so that an erased line still follows rulings.
CREATE TABLE season_entries (
    entrant_id INTEGER PRIMARY KEY REFERENCES tournament_entrants ON DELETE CASCADE,
    total_id INTEGER NOT NULL REFERENCES season_totals ON DELETE CASCADE
);
CREATE INDEX season_entries_by_total ON season_entries (total_id);
