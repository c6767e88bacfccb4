-- The recent positions of unfinished games between people, which no engine may look at.
CREATE TABLE guarded_positions (
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    position INTEGER NOT NULL,
    common INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    reached_at REAL NOT NULL,
    PRIMARY KEY (game_id, ply)
) WITHOUT ROWID;
CREATE INDEX guarded_by_position ON guarded_positions (position, common, guild_id);
-- Replaying a game takes Python, so the scheduler fills it for those that are under way.
INSERT INTO deadlines (kind, subject, due)
    SELECT 'chess-guard', id, 0 FROM chess_games WHERE mode = 'duel' AND state IN ('live', 'away');

CREATE TABLE studies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    owner_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    rules TEXT NOT NULL,
    start_fen TEXT NOT NULL,
    movers TEXT NOT NULL,
    active_at REAL NOT NULL,
    state TEXT NOT NULL,
    tags TEXT NOT NULL,
    result TEXT NOT NULL,
    result_node INTEGER NOT NULL,
    last_id INTEGER NOT NULL,
    cursor INTEGER NOT NULL,
    lines TEXT,
    flipped INTEGER NOT NULL,
    style TEXT,
    version INTEGER NOT NULL,
    message_id INTEGER
);
CREATE UNIQUE INDEX one_live_study ON studies (channel_id) WHERE state = 'live';
CREATE INDEX studies_by_channel ON studies (channel_id);
CREATE INDEX studies_by_owner ON studies (owner_id);
CREATE INDEX studies_by_guild ON studies (guild_id);

-- A tree. Node 0 is the starting position; of a node's children, the lowest rank continues its line.
CREATE TABLE study_nodes (
    study_id INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    id INTEGER NOT NULL,
    parent INTEGER,
    rank INTEGER NOT NULL,
    move TEXT NOT NULL,
    san TEXT NOT NULL,
    author_id INTEGER,
    marks TEXT NOT NULL,
    arrows TEXT NOT NULL,
    commands TEXT NOT NULL,
    PRIMARY KEY (study_id, id)
) WITHOUT ROWID;
CREATE INDEX study_nodes_by_author ON study_nodes (author_id) WHERE author_id IS NOT NULL;

CREATE TABLE study_comments (
    study_id INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    id INTEGER NOT NULL,
    node INTEGER NOT NULL,
    text TEXT NOT NULL,
    author_id INTEGER,
    before_move INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    PRIMARY KEY (study_id, id)
);
CREATE INDEX study_comments_by_author ON study_comments (author_id);

CREATE TABLE study_guests (
    study_id INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (study_id, user_id)
) WITHOUT ROWID;
CREATE INDEX study_guests_by_user ON study_guests (user_id);
