ALTER TABLE tournaments ADD COLUMN local_start TEXT;
ALTER TABLE tournaments ADD COLUMN min_rating INTEGER;
ALTER TABLE tournaments ADD COLUMN max_rating INTEGER;
ALTER TABLE tournaments ADD COLUMN check_in INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN role_id INTEGER;
ALTER TABLE tournaments ADD COLUMN series TEXT NOT NULL DEFAULT '{}';
ALTER TABLE tournaments ADD COLUMN called_for REAL;
ALTER TABLE tournaments ADD COLUMN call_seen INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN calendar_id INTEGER;
ALTER TABLE tournaments ADD COLUMN calendar_shows TEXT;
CREATE INDEX tournament_channels ON tournaments (guild_id, channel_id);

ALTER TABLE tournament_entrants ADD COLUMN checked_in INTEGER NOT NULL DEFAULT 0;
