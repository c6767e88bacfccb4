-- What a person typed into a form that was refused: the last of each kind, until it goes through.
CREATE TABLE drafts (
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    form TEXT NOT NULL,
    answers TEXT NOT NULL,
    PRIMARY KEY (user_id, kind)
);

ALTER TABLE clue_sheets ADD COLUMN pencil TEXT NOT NULL DEFAULT '';
ALTER TABLE traitor_games ADD COLUMN votes TEXT NOT NULL DEFAULT '';
