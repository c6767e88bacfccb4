-- Whose permissions govern an act, and who may read of it. NULL for one that concerns the whole server.
ALTER TABLE mod_acts ADD COLUMN channel_id INTEGER;
ALTER TABLE mod_acts ADD COLUMN scope TEXT NOT NULL DEFAULT '[]';
ALTER TABLE mod_acts ADD COLUMN round INTEGER;
ALTER TABLE mod_acts ADD COLUMN board INTEGER;
ALTER TABLE mod_acts ADD COLUMN consent TEXT;
ALTER TABLE mod_acts ADD COLUMN approver_id INTEGER;
CREATE INDEX acts_by_approver ON mod_acts (approver_id) WHERE approver_id IS NOT NULL;
UPDATE mod_acts SET channel_id = coalesce(
    (SELECT channel_id FROM tournaments WHERE id = mod_acts.tournament_id),
    (SELECT coalesce(parent_id, channel_id) FROM chess_games WHERE id = mod_acts.game_id)
);

-- The players who have agreed so far to an act that waits for consent.
CREATE TABLE consents (
    act_id INTEGER NOT NULL REFERENCES mod_acts ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (act_id, user_id)
) WITHOUT ROWID;
CREATE INDEX consents_by_user ON consents (user_id);

-- A question that is still open was about the whole server.
UPDATE mod_acts SET scope = (
    SELECT '[' || coalesce(group_concat(DISTINCT coalesce(parent_id, channel_id)), '') || ']' FROM chess_games
    WHERE guild_id = mod_acts.guild_id AND mod_acts.player_id IN (white_id, black_id)
) WHERE draft;
