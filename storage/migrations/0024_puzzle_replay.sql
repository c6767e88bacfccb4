-- The ids of the puzzles that were missed and not yet replayed, spaced.
ALTER TABLE puzzle_runs ADD COLUMN to_replay TEXT NOT NULL DEFAULT '';

-- In place of the puzzle's moves, once the solver has taken another way to mate.
ALTER TABLE puzzle_runs ADD COLUMN solution TEXT;
ALTER TABLE puzzle_attempts ADD COLUMN solution TEXT;

-- More positions have a name now. These are filled in again when they are next needed.
DELETE FROM game_openings;
