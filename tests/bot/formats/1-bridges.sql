PRAGMA application_id = 1195461954;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE bridge_records (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    crossed INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    streak_day INTEGER,
    daily_attempts INTEGER,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "bridge_records" VALUES(1209167511552000000,1,1,1,20000,1);
CREATE TABLE bridges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    mode TEXT NOT NULL,
    state TEXT NOT NULL,
    starter_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    path TEXT NOT NULL,
    position INTEGER NOT NULL,
    fallen INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    version INTEGER NOT NULL,
    length_open INTEGER NOT NULL,
    folded INTEGER NOT NULL,
    day INTEGER,
    expires REAL,
    message_id INTEGER
);
INSERT INTO "bridges" VALUES(1,1209167511552000000,41,'daily','over',1,'en','DDUDUUUUDD',10,0,1,10,0,0,20000,NULL,NULL);
INSERT INTO "bridges" VALUES(2,1209167511552000000,41,'daily','live',1,'en','UDUUDUUDDU',1,0,2,4,0,0,20001,NULL,NULL);
INSERT INTO "bridges" VALUES(3,1209167511552000000,42,'solo','live',2,'en','DDDD',2,1,1,3,0,0,NULL,NULL,1586052947425361954);
INSERT INTO "bridges" VALUES(4,1209167511552000000,43,'party','lobby',1,'en','UDU',0,0,1,0,0,0,NULL,1728130500.0,1586052947479887911);
INSERT INTO "bridges" VALUES(5,1209167511552000000,44,'party','live',1,'en','DDU',0,0,1,0,0,0,NULL,1728129660.0,1586052947534413870);
CREATE TABLE chess_games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    parent_id INTEGER,
    mode TEXT NOT NULL,
    state TEXT NOT NULL,
    rules TEXT NOT NULL,
    start_fen TEXT NOT NULL,
    starter_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    created_at REAL NOT NULL,
    state_at REAL NOT NULL,
    active_at REAL NOT NULL,
    white_id INTEGER,
    black_id INTEGER,
    computer_side INTEGER,
    level INTEGER,
    custom_start INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    wants_thread INTEGER NOT NULL,
    vote_seconds INTEGER,
    tags TEXT,
    style TEXT,
    flipped INTEGER NOT NULL,
    message_id INTEGER,
    version INTEGER NOT NULL,
    plies INTEGER NOT NULL,
    anchor_fen TEXT,
    anchor_ply INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    begun INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    clock TEXT,
    white_left REAL NOT NULL,
    black_left REAL NOT NULL,
    turn_started REAL,
    reminded INTEGER NOT NULL,
    expires REAL,
    result TEXT NOT NULL,
    reason TEXT,
    rematch_id INTEGER
);
CREATE TABLE chess_log (
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    sequence INTEGER NOT NULL,
    move TEXT,
    seconds_left REAL,
    PRIMARY KEY (game_id, sequence)
) WITHOUT ROWID;
CREATE TABLE daily_bridges (
    guild_id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    path TEXT NOT NULL
);
INSERT INTO "daily_bridges" VALUES(1209167511552000000,20001,'UDUUDUUDDU');
CREATE TABLE daily_puzzles (
    day INTEGER PRIMARY KEY,
    puzzle_id INTEGER NOT NULL
);
CREATE TABLE deadlines (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due REAL NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
INSERT INTO "deadlines" VALUES('bridge',4,1728130500.0,0);
INSERT INTO "deadlines" VALUES('bridge',5,1728129660.0,0);
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    beat_at REAL NOT NULL,
    downtime REAL NOT NULL
);
INSERT INTO "heartbeat" VALUES(1,1728129600.0,0.0);
CREATE TABLE offers (
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    side INTEGER NOT NULL,
    kind TEXT NOT NULL,
    version INTEGER NOT NULL,
    made_at REAL NOT NULL,
    standing INTEGER NOT NULL,
    PRIMARY KEY (game_id, side)
) WITHOUT ROWID;
CREATE TABLE party_members (
    bridge_id INTEGER NOT NULL REFERENCES bridges ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    is_out INTEGER NOT NULL,
    PRIMARY KEY (bridge_id, user_id)
) WITHOUT ROWID;
INSERT INTO "party_members" VALUES(4,1,0,0);
INSERT INTO "party_members" VALUES(4,2,1,0);
INSERT INTO "party_members" VALUES(5,1,1,0);
INSERT INTO "party_members" VALUES(5,2,0,0);
INSERT INTO "party_members" VALUES(5,3,2,0);
CREATE TABLE puzzle_attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    puzzle_id INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    theme TEXT NOT NULL,
    asked_rating INTEGER,
    day INTEGER,
    played TEXT NOT NULL,
    live INTEGER NOT NULL,
    failed INTEGER NOT NULL,
    rating_change REAL
);
CREATE TABLE puzzle_shelves (
    theme TEXT NOT NULL,
    band INTEGER NOT NULL,
    puzzle_id INTEGER NOT NULL,
    PRIMARY KEY (theme, band, puzzle_id)
) WITHOUT ROWID;
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    fen TEXT NOT NULL,
    moves TEXT NOT NULL,
    rating INTEGER NOT NULL,
    themes TEXT NOT NULL,
    estimated INTEGER NOT NULL,
    owner_id INTEGER
);
CREATE TABLE rating_changes (
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    rated_at REAL NOT NULL,
    old REAL NOT NULL,
    new REAL NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    games INTEGER NOT NULL,
    rated_at REAL NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES chess_games ON DELETE CASCADE,
    version INTEGER NOT NULL,
    evaluations TEXT NOT NULL
);
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    language TEXT NOT NULL,
    style TEXT NOT NULL,
    rules TEXT NOT NULL,
    tidy INTEGER NOT NULL,
    left_at REAL
);
CREATE TABLE solver_servers (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE TABLE solvers (
    user_id INTEGER PRIMARY KEY,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    rated_at REAL NOT NULL,
    solved INTEGER NOT NULL,
    failed INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    streak_day INTEGER,
    style TEXT
);
CREATE TABLE votes (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    move TEXT NOT NULL,
    UNIQUE (game_id, user_id)
);
CREATE INDEX deadlines_by_due ON deadlines (due);
CREATE UNIQUE INDEX one_live_chess_game ON chess_games (channel_id) WHERE state = 'live';
CREATE INDEX chess_by_channel ON chess_games (channel_id, state_at);
CREATE INDEX chess_by_parent ON chess_games (parent_id, state_at) WHERE parent_id IS NOT NULL;
CREATE INDEX chess_by_white ON chess_games (white_id, guild_id, state_at) WHERE white_id IS NOT NULL;
CREATE INDEX chess_by_black ON chess_games (black_id, guild_id, state_at) WHERE black_id IS NOT NULL;
CREATE INDEX chess_by_starter ON chess_games (starter_id, guild_id, state_at);
CREATE INDEX chess_by_guild ON chess_games (guild_id);
CREATE INDEX ratings_by_user ON ratings (user_id);
CREATE INDEX rating_changes_by_user ON rating_changes (user_id, guild_id, rated_at);
CREATE UNIQUE INDEX one_live_bridge ON bridges (channel_id)
    WHERE state IN ('lobby', 'live') AND mode != 'daily';
CREATE UNIQUE INDEX one_daily_bridge ON bridges (guild_id, starter_id, day) WHERE mode = 'daily';
CREATE INDEX bridges_by_channel ON bridges (channel_id);
CREATE INDEX bridges_by_starter ON bridges (starter_id);
CREATE INDEX bridges_by_guild ON bridges (guild_id);
CREATE INDEX party_members_by_user ON party_members (user_id);
CREATE INDEX bridge_records_by_user ON bridge_records (user_id);
CREATE INDEX puzzles_by_owner ON puzzles (owner_id) WHERE owner_id IS NOT NULL;
CREATE INDEX solver_servers_by_user ON solver_servers (user_id);
CREATE UNIQUE INDEX one_live_puzzle ON puzzle_attempts (user_id) WHERE live;
CREATE UNIQUE INDEX one_daily_puzzle ON puzzle_attempts (user_id, day) WHERE day IS NOT NULL;
CREATE INDEX attempts_by_user ON puzzle_attempts (user_id, puzzle_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('bridges',5);
COMMIT;
