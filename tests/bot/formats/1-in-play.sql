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
INSERT INTO "bridges" VALUES(1,1209167511552000000,26,'party','live',1,'en','DDUDUUUU',0,0,1,0,0,0,NULL,1728043285.0,1585985760220151872);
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
INSERT INTO "chess_games" VALUES(1,1209167511552000000,21,20,'duel','live','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',1,'en',1728043205.0,1728043205.0,1728043225.0,1,2,NULL,NULL,0,1,0,NULL,NULL,NULL,0,1585985759855247418,3,3,NULL,0,556649694,1,0,'10+5',585.0,600.0,1728043225.0,0,NULL,'*',NULL,NULL);
INSERT INTO "chess_games" VALUES(2,1209167511552000000,22,NULL,'duel','live','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',1,'en',1728043205.0,1728043205.0,1728043205.0,1,2,NULL,NULL,0,0,0,NULL,NULL,NULL,0,1585985756881485854,2,2,NULL,0,2115698240,1,0,'1d',86400.0,86400.0,1728043205.0,0,NULL,'*',NULL,NULL);
INSERT INTO "chess_games" VALUES(3,1209167511552000000,23,NULL,'open','live','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',1,'en',1728043205.0,1728043205.0,1728043205.0,NULL,NULL,NULL,NULL,0,0,0,NULL,'{"Event": "Club night", "White": "Ann", "Black": "Bob"}',NULL,0,1585985758714396704,3,3,NULL,0,556649694,1,0,NULL,0.0,0.0,NULL,0,NULL,'*',NULL,NULL);
INSERT INTO "chess_games" VALUES(4,1209167511552000000,24,NULL,'duel','over','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',1,'en',1728043205.0,1728043205.0,1728043205.0,1,2,NULL,NULL,0,0,0,NULL,NULL,NULL,0,1585985759020580904,1,1,NULL,0,1936208458,0,0,'3+0',180.0,180.0,NULL,0,NULL,'*','aborted',NULL);
INSERT INTO "chess_games" VALUES(5,1209167511552000000,25,NULL,'duel','live','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',1,'en',1728043205.0,1728043205.0,1728043225.0,1,2,NULL,NULL,0,0,0,NULL,NULL,NULL,0,1585985759737806904,5,3,NULL,0,556649694,1,1,'10+5',585.0,605.0,1728043225.0,0,NULL,'*',NULL,NULL);
INSERT INTO "chess_games" VALUES(6,1209167511552000000,31,NULL,'computer','live','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',1,'en',1728043235.0,1728043235.0,1728043235.0,NULL,1,1,1,0,0,0,NULL,NULL,NULL,1,1585985760320815170,0,0,NULL,0,578843439,0,0,NULL,0.0,0.0,NULL,0,NULL,'*',NULL,NULL);
INSERT INTO "chess_games" VALUES(7,1209167511552000000,32,NULL,'computer','live','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',1,'en',1728043235.0,1728043235.0,1728043235.0,1,NULL,0,1,0,0,0,NULL,NULL,NULL,0,1585985760492781638,1,1,NULL,0,1936208458,0,0,NULL,0.0,0.0,NULL,0,NULL,'*',NULL,NULL);
INSERT INTO "chess_games" VALUES(8,1209167511552000000,33,NULL,'computer','live','standard','rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',1,'en',1728043235.0,1728043235.0,1728043235.0,1,NULL,0,1,1,0,0,NULL,NULL,NULL,0,1585985760580862024,0,0,NULL,0,319493936,0,0,NULL,0.0,0.0,NULL,0,NULL,'*',NULL,NULL);
INSERT INTO "chess_games" VALUES(9,1209167511552000000,34,NULL,'computer','live','standard','rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',1,'en',1728043235.0,1728043235.0,1728043235.0,NULL,1,1,1,1,0,0,NULL,NULL,NULL,1,1585985760740245580,1,1,NULL,0,3433670072,0,0,NULL,0.0,0.0,NULL,0,NULL,'*',NULL,NULL);
INSERT INTO "chess_games" VALUES(10,1209167511552000000,35,NULL,'computer','live','standard','rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',1,'en',1728043235.0,1728043235.0,1728043235.0,NULL,1,1,1,1,0,0,NULL,NULL,NULL,1,1585985760807354446,0,0,NULL,0,319493936,0,0,NULL,0.0,0.0,NULL,0,NULL,'*',NULL,NULL);
INSERT INTO "chess_games" VALUES(11,1209167511552000000,36,NULL,'vote','live','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',1,'en',1728043235.0,1728043235.0,1728043235.0,NULL,NULL,1,1,0,0,0,60,NULL,NULL,1,1585985760861880400,0,0,NULL,0,578843439,0,0,NULL,0.0,0.0,NULL,0,NULL,'*',NULL,NULL);
CREATE TABLE chess_log (
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    sequence INTEGER NOT NULL,
    move TEXT,
    seconds_left REAL,
    PRIMARY KEY (game_id, sequence)
) WITHOUT ROWID;
INSERT INTO "chess_log" VALUES(1,1,'e2e4',600.0);
INSERT INTO "chess_log" VALUES(1,2,'e7e5',600.0);
INSERT INTO "chess_log" VALUES(1,3,'g1f3',585.0);
INSERT INTO "chess_log" VALUES(2,1,'d2d4',86400.0);
INSERT INTO "chess_log" VALUES(2,2,'d7d5',86400.0);
INSERT INTO "chess_log" VALUES(3,1,'e2e4',NULL);
INSERT INTO "chess_log" VALUES(3,2,'e7e5',NULL);
INSERT INTO "chess_log" VALUES(3,3,'g1f3',NULL);
INSERT INTO "chess_log" VALUES(4,1,'e2e4',180.0);
INSERT INTO "chess_log" VALUES(5,1,'e2e4',600.0);
INSERT INTO "chess_log" VALUES(5,2,'e7e5',600.0);
INSERT INTO "chess_log" VALUES(5,3,'g1f3',605.0);
INSERT INTO "chess_log" VALUES(5,4,'b8c6',605.0);
INSERT INTO "chess_log" VALUES(5,5,NULL,NULL);
INSERT INTO "chess_log" VALUES(7,1,'e2e4',NULL);
INSERT INTO "chess_log" VALUES(9,1,'e7e5',NULL);
CREATE TABLE daily_bridges (
    guild_id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    path TEXT NOT NULL
);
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
INSERT INTO "deadlines" VALUES('bridge',1,1728043285.0,0);
INSERT INTO "deadlines" VALUES('chess',1,1728043825.0,0);
INSERT INTO "deadlines" VALUES('chess',2,1728108005.0,0);
INSERT INTO "deadlines" VALUES('chess',5,1728043830.0,0);
INSERT INTO "deadlines" VALUES('chess',6,0.0,0);
INSERT INTO "deadlines" VALUES('chess',7,1.0,0);
INSERT INTO "deadlines" VALUES('chess',8,0.0,0);
INSERT INTO "deadlines" VALUES('chess',9,1.0,0);
INSERT INTO "deadlines" VALUES('chess',11,0.0,0);
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    beat_at REAL NOT NULL,
    downtime REAL NOT NULL
);
INSERT INTO "heartbeat" VALUES(1,1728043235.0,0.0);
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
INSERT INTO "party_members" VALUES(1,1,0,0);
INSERT INTO "party_members" VALUES(1,2,2,0);
INSERT INTO "party_members" VALUES(1,3,1,0);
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
INSERT INTO "sqlite_sequence" VALUES('chess_games',11);
INSERT INTO "sqlite_sequence" VALUES('bridges',1);
COMMIT;
