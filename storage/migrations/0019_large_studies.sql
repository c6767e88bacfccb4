-- A random number that changes with a study's moves and comments, so that a large tree can stay in memory.
ALTER TABLE studies ADD COLUMN edition INTEGER NOT NULL DEFAULT 0;

-- How many of its move's variations a comment stands behind.
ALTER TABLE study_comments ADD COLUMN after_variations INTEGER NOT NULL DEFAULT 0;
