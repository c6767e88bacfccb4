-- The season that an act ends.
ALTER TABLE mod_acts ADD COLUMN season_id INTEGER;
