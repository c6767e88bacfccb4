-- An event that waits for its organiser after the bot was down.
ALTER TABLE tournaments ADD COLUMN held_at REAL;
ALTER TABLE tournaments ADD COLUMN held_until REAL;
ALTER TABLE tournaments ADD COLUMN postponed_to REAL;
ALTER TABLE tournaments ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
CREATE INDEX unfinished_tournaments ON tournaments (state) WHERE state IN ('lobby', 'running');

ALTER TABLE tournament_pairings ADD COLUMN white_came INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournament_pairings ADD COLUMN black_came INTEGER NOT NULL DEFAULT 0;
CREATE INDEX open_pairings ON tournament_pairings (tournament_id) WHERE result IS NULL;
CREATE INDEX pairings_by_white ON tournament_pairings (tournament_id, white);
CREATE INDEX pairings_by_black ON tournament_pairings (tournament_id, black);

-- Under a per-move clock only a Swiss pauses anyone now.
UPDATE tournament_entrants SET status = 'active' WHERE status = 'paused' AND tournament_id IN (
    SELECT id FROM tournaments WHERE state = 'running' AND format != 'swiss' AND clock NOT LIKE '%+%'
);

-- Each entrant's running totals, as games/tournaments/tallies.py keeps them from here on.
ALTER TABLE tournament_entrants ADD COLUMN points REAL NOT NULL DEFAULT 0;
ALTER TABLE tournament_entrants ADD COLUMN played INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournament_entrants ADD COLUMN performances REAL NOT NULL DEFAULT 0;
ALTER TABLE tournament_entrants ADD COLUMN streak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournament_entrants ADD COLUMN whites INTEGER NOT NULL DEFAULT 0;

CREATE TEMP TABLE turnouts AS
SELECT own.id AS entrant_id, pairing.id, format, plies, other.rating,
    CASE own.seed WHEN white THEN 1 ELSE -1 END AS colour,
    result IN ('1-0', '0-1', '1/2-1/2') AS was_played,
    CASE
        WHEN result = '1/2-1/2' THEN 0.5
        WHEN own.seed = white THEN result IN ('1-0', '+-', 'bye')
        ELSE result IN ('0-1', '-+')
    END AS score
FROM tournament_pairings AS pairing
JOIN tournaments ON tournaments.id = pairing.tournament_id
JOIN tournament_entrants AS own
    ON own.tournament_id = pairing.tournament_id AND own.seed IN (white, black) AND own.seed > 0
LEFT JOIN tournament_entrants AS other
    ON other.tournament_id = pairing.tournament_id AND other.seed = white + black - own.seed AND other.seed > 0
WHERE result != '*';
CREATE INDEX temp.turnouts_by_entrant ON turnouts (entrant_id, id);

UPDATE tournament_entrants SET (points, played, performances, streak, whites) = (
    SELECT
        total(CASE
            WHEN format != 'arena' THEN score
            WHEN score = 0.5 AND plies < 20 THEN 0
            WHEN last_two = 2 THEN 4 * score
            ELSE 2 * score
        END),
        total(was_played),
        total(was_played * (rating + (2 * score - 1) * 500)),
        total(worst_since = 1),
        total(colour)
    FROM (
        SELECT *,
            total(score) OVER (ORDER BY id ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) AS last_two,
            min(score) OVER (ORDER BY id DESC) AS worst_since
        FROM turnouts WHERE entrant_id = tournament_entrants.id
    )
);
DROP TABLE turnouts;

-- Podiums that a removal or a voiding left wrong are worked out again.
UPDATE tournament_entrants SET status = 'removed' WHERE medal IS NOT NULL AND EXISTS (
    SELECT 1 FROM tournament_pairings AS pairing
    JOIN chess_games AS game ON game.id = game_id AND game.reason = 'voided'
    JOIN bans ON bans.guild_id = game.guild_id AND bans.user_id = tournament_entrants.user_id
    WHERE pairing.tournament_id = tournament_entrants.tournament_id AND seed IN (white, black)
);
UPDATE tournaments SET ranked = 0
WHERE state = 'over' AND id IN (SELECT tournament_id FROM tournament_entrants WHERE status = 'removed' AND seed);
INSERT OR IGNORE INTO deadlines SELECT 'tournament', id, 0, 0 FROM tournaments WHERE state = 'over' AND NOT ranked;
