ALTER TABLE servers ADD COLUMN timezone TEXT NOT NULL DEFAULT 'UTC';
ALTER TABLE servers ADD COLUMN log_channel_id INTEGER;
ALTER TABLE servers ADD COLUMN daily_channel_id INTEGER;
ALTER TABLE servers ADD COLUMN daily_hour INTEGER NOT NULL DEFAULT 9;
ALTER TABLE servers ADD COLUMN theme TEXT;
CREATE INDEX servers_by_log ON servers (log_channel_id) WHERE log_channel_id IS NOT NULL;
CREATE INDEX servers_by_daily ON servers (daily_channel_id) WHERE daily_channel_id IS NOT NULL;

-- What recomputing a rating needs. `share` stays NULL for games rated before there was a limit.
ALTER TABLE rating_changes ADD COLUMN opponent_rating REAL;
ALTER TABLE rating_changes ADD COLUMN opponent_deviation REAL;
ALTER TABLE rating_changes ADD COLUMN score REAL NOT NULL DEFAULT 0.5;
ALTER TABLE rating_changes ADD COLUMN share REAL;
ALTER TABLE rating_changes ADD COLUMN pair_gain REAL NOT NULL DEFAULT 0;
ALTER TABLE rating_changes ADD COLUMN opponent_forgotten_at REAL;
ALTER TABLE rating_changes ADD COLUMN stale INTEGER NOT NULL DEFAULT 0;
UPDATE rating_changes
SET score = past.score, pair_gain = past.gain, opponent_forgotten_at = iif(past.opponent_id = -1, rated_at, NULL)
FROM (
    SELECT game_id, user_id, iif(user_id = white_id, black_id, white_id) AS opponent_id,
        iif(result = '1/2-1/2', 0.5, (result = '1-0') = (user_id = white_id)) AS score,
        total(new - old) OVER (
            PARTITION BY chess_games.guild_id, user_id, iif(user_id = white_id, black_id, white_id)
            ORDER BY rated_at, game_id
        ) AS gain
    FROM rating_changes JOIN chess_games ON id = game_id
) AS past WHERE past.game_id = rating_changes.game_id AND past.user_id = rating_changes.user_id;
CREATE INDEX stale_ratings ON rating_changes (guild_id, rated_at) WHERE stale;
CREATE INDEX bare_ratings ON rating_changes (guild_id, rated_at) WHERE opponent_rating IS NULL;
CREATE INDEX ratings_against_forgotten ON rating_changes (user_id, guild_id, rated_at)
    WHERE opponent_forgotten_at IS NOT NULL;

-- A ban and a block are found by a fingerprint, which outlasts the erasure of the person's id.
CREATE TABLE bans (
    guild_id INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    user_id INTEGER,
    PRIMARY KEY (guild_id, fingerprint)
) WITHOUT ROWID;
CREATE INDEX bans_by_user ON bans (user_id);

CREATE TABLE blocks (
    user_id INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    blocked_id INTEGER,
    PRIMARY KEY (user_id, fingerprint)
) WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

CREATE TABLE mod_acts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    made_at REAL NOT NULL,
    language TEXT NOT NULL,
    moderator_id INTEGER,
    player_id INTEGER,
    opponent_id INTEGER,
    game_id INTEGER,
    old_result TEXT,
    result TEXT,
    games INTEGER NOT NULL,
    own INTEGER NOT NULL,
    reason TEXT,
    draft INTEGER NOT NULL,
    tournament_id INTEGER
);
CREATE INDEX acts_by_guild ON mod_acts (guild_id);
CREATE INDEX acts_by_moderator ON mod_acts (moderator_id);
CREATE INDEX acts_by_player ON mod_acts (player_id);
CREATE INDEX acts_by_opponent ON mod_acts (opponent_id);

-- The games that an act has yet to void.
CREATE TABLE voidings (
    act_id INTEGER NOT NULL REFERENCES mod_acts ON DELETE CASCADE,
    game_id INTEGER NOT NULL,
    PRIMARY KEY (act_id, game_id)
) WITHOUT ROWID;

-- Until when one person's challenges do not ping another.
CREATE TABLE pings (
    user_id INTEGER NOT NULL,
    opponent_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    quiet_until REAL NOT NULL,
    PRIMARY KEY (user_id, opponent_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX pings_by_age ON pings (quiet_until);

CREATE INDEX chess_walkouts ON chess_games (guild_id, state_at) WHERE walkout_side IS NOT NULL;
CREATE INDEX unfinished_duels ON chess_games (guild_id) WHERE mode = 'duel' AND state != 'over';

-- Rated games that stand still already get their time from now.
INSERT INTO deadlines (kind, subject, due)
    SELECT 'chess-adjourned', id,
        coalesce((SELECT beat_at - downtime FROM heartbeat), state_at) + iif(stranded, 14, 7) * 86400
    FROM chess_games WHERE rated AND (state = 'away' OR state = 'live' AND stranded);
