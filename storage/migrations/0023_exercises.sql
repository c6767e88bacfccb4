-- The right moves, in UCI with spaces between. NULL until they are worked out; '' if there is no clear answer.
ALTER TABLE exercises ADD COLUMN answers TEXT;
-- It asks for the reply that punishes the slip.
ALTER TABLE exercises ADD COLUMN turned INTEGER NOT NULL DEFAULT 0;
-- Its owner does not want it. The row stays, so that a new review of the game does not bring it back.
ALTER TABLE exercises ADD COLUMN dropped INTEGER NOT NULL DEFAULT 0;

-- More slips have a reason now, so each one's habit is worked out again when its owner next asks.
INSERT OR IGNORE INTO unharvested SELECT user_id, game_id FROM exercises;
