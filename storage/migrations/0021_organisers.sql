-- The rounds of a Swiss for which an entrant has a half-point bye, as JSON.
ALTER TABLE tournament_entrants ADD COLUMN byes TEXT NOT NULL DEFAULT '[]';

-- What a moderator has rated a newcomer. Recomputing their first game begins from it.
CREATE TABLE starting_ratings (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    given_at REAL NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX starting_ratings_by_user ON starting_ratings (user_id);
ALTER TABLE mod_acts ADD COLUMN rating INTEGER;

-- The columns that an edit of a running event sets, as JSON.
ALTER TABLE mod_acts ADD COLUMN changes TEXT NOT NULL DEFAULT '{}';

-- `began`, `ends` and `*_vacation` are play time, so that downtime uses up no vacation.
CREATE TABLE vacations (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    began_at REAL NOT NULL,
    began REAL NOT NULL,
    ends REAL NOT NULL,
    days INTEGER NOT NULL
);
CREATE INDEX vacations_by_user ON vacations (user_id);
ALTER TABLE chess_games ADD COLUMN white_vacation REAL;
ALTER TABLE chess_games ADD COLUMN black_vacation REAL;
