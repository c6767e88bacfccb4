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
INSERT INTO "bridge_records" VALUES(1209167511552000000,2,1,1,20000,1);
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
INSERT INTO "bridges" VALUES(1,1209167511552000000,11,'solo','live',1,'en','DUD',0,0,1,0,0,0,NULL,NULL,1585918320085827652);
INSERT INTO "bridges" VALUES(2,1209167511552000000,12,'party','lobby',1,'en','UUUUDDUD',0,0,1,0,0,0,NULL,1728044130.0,1585918320102604870);
INSERT INTO "bridges" VALUES(3,1209167511552000000,11,'daily','over',2,'en','UUDUUDDUDD',10,0,1,10,0,0,20000,NULL,NULL);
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
INSERT INTO "chess_games" VALUES(1,1209167511552000000,11,NULL,'duel','over','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',1,'en',1728043170.0,1728043170.0,1728043170.0,1,2,NULL,NULL,0,1,0,NULL,NULL,NULL,0,1585918313949560860,4,4,'rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2',3,4140824173,1,0,'3d',259200.0,259200.0,NULL,0,NULL,'0-1','checkmate',NULL);
INSERT INTO "chess_games" VALUES(2,1209167511552000000,12,NULL,'duel','live','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',1,'en',1728043170.0,1728043170.0,1728043200.0,1,2,NULL,NULL,0,0,0,NULL,NULL,NULL,0,1585918319918055468,3,3,'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2',2,140476941,1,0,'10+5',575.0,600.0,1728043230.0,0,NULL,'*',NULL,NULL);
INSERT INTO "chess_games" VALUES(3,1209167511552000000,13,NULL,'open','away','crazyhouse','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1',1,'en',1728043200.0,1728043200.0,1728043200.0,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0,1585918320018718780,5,3,NULL,0,1489686721,1,1,NULL,0.0,0.0,NULL,0,NULL,'*',NULL,NULL);
INSERT INTO "chess_games" VALUES(4,1209167511552000000,14,NULL,'duel','pending','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',1,'en',1728043200.0,1728043200.0,1728043200.0,1,2,NULL,NULL,0,0,0,NULL,NULL,NULL,0,1585918320031301694,0,0,NULL,0,578843439,0,0,NULL,0.0,0.0,NULL,0,1728129630.0,'*',NULL,NULL);
INSERT INTO "chess_games" VALUES(5,1209167511552000000,15,NULL,'vote','live','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',1,'en',1728043200.0,1728043200.0,1728043200.0,NULL,NULL,0,2,0,0,0,60,NULL,NULL,0,1585918320048078912,0,0,NULL,0,578843439,0,0,NULL,0.0,0.0,NULL,0,1728043290.0,'*',NULL,NULL);
CREATE TABLE chess_log (
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    sequence INTEGER NOT NULL,
    move TEXT,
    seconds_left REAL,
    PRIMARY KEY (game_id, sequence)
) WITHOUT ROWID;
INSERT INTO "chess_log" VALUES(1,1,'f2f3',259200.0);
INSERT INTO "chess_log" VALUES(1,2,'e7e5',259200.0);
INSERT INTO "chess_log" VALUES(1,3,'g2g4',259200.0);
INSERT INTO "chess_log" VALUES(1,4,'d8h4',259200.0);
INSERT INTO "chess_log" VALUES(2,1,'e2e4',600.0);
INSERT INTO "chess_log" VALUES(2,2,'e7e5',600.0);
INSERT INTO "chess_log" VALUES(2,3,'g1f3',575.0);
INSERT INTO "chess_log" VALUES(3,1,'e2e4',NULL);
INSERT INTO "chess_log" VALUES(3,2,'d7d5',NULL);
INSERT INTO "chess_log" VALUES(3,3,'e4d5',NULL);
INSERT INTO "chess_log" VALUES(3,4,'d8d5',NULL);
INSERT INTO "chess_log" VALUES(3,5,NULL,NULL);
CREATE TABLE daily_bridges (
    guild_id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    path TEXT NOT NULL
);
INSERT INTO "daily_bridges" VALUES(1209167511552000000,20000,'UUDUUDDUDD');
CREATE TABLE daily_puzzles (
    day INTEGER PRIMARY KEY,
    puzzle_id INTEGER NOT NULL
);
INSERT INTO "daily_puzzles" VALUES(20000,43);
CREATE TABLE deadlines (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due REAL NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
INSERT INTO "deadlines" VALUES('bridge',2,1728044130.0,0);
INSERT INTO "deadlines" VALUES('chess',2,1728043830.0,0);
INSERT INTO "deadlines" VALUES('chess',4,1728129630.0,0);
INSERT INTO "deadlines" VALUES('chess',5,1728043290.0,0);
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    beat_at REAL NOT NULL,
    downtime REAL NOT NULL
);
INSERT INTO "heartbeat" VALUES(1,1728043200.0,-30.0);
CREATE TABLE offers (
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    side INTEGER NOT NULL,
    kind TEXT NOT NULL,
    version INTEGER NOT NULL,
    made_at REAL NOT NULL,
    standing INTEGER NOT NULL,
    PRIMARY KEY (game_id, side)
) WITHOUT ROWID;
INSERT INTO "offers" VALUES(2,1,'draw',3,1728043200.0,1);
CREATE TABLE party_members (
    bridge_id INTEGER NOT NULL REFERENCES bridges ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    is_out INTEGER NOT NULL,
    PRIMARY KEY (bridge_id, user_id)
) WITHOUT ROWID;
INSERT INTO "party_members" VALUES(2,1,0,0);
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
INSERT INTO "puzzle_attempts" VALUES(1,1,43,1,'',NULL,20000,'g1e1',1,0,NULL);
CREATE TABLE puzzle_shelves (
    theme TEXT NOT NULL,
    band INTEGER NOT NULL,
    puzzle_id INTEGER NOT NULL,
    PRIMARY KEY (theme, band, puzzle_id)
) WITHOUT ROWID;
INSERT INTO "puzzle_shelves" VALUES('',13,43);
INSERT INTO "puzzle_shelves" VALUES('advantage',13,43);
INSERT INTO "puzzle_shelves" VALUES('discoveredAttack',13,43);
INSERT INTO "puzzle_shelves" VALUES('middlegame',13,43);
INSERT INTO "puzzle_shelves" VALUES('short',13,43);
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
INSERT INTO "puzzles" VALUES(43,'100075e6fbbe','3r4/6pk/1P6/1RPn1bqp/P4p2/5PP1/3QPK1P/6R1 w - - 4 34','g1e1 f4g3 h2g3 g5d2',1345,'advantage discoveredAttack middlegame short',1,NULL);
CREATE TABLE rating_changes (
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    rated_at REAL NOT NULL,
    old REAL NOT NULL,
    new REAL NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
INSERT INTO "rating_changes" VALUES(1,1,1209167511552000000,1728043170.0,1500.0,1.33768910609370209388e+03);
INSERT INTO "rating_changes" VALUES(1,2,1209167511552000000,1728043170.0,1500.0,1.66231089390629790608e+03);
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
INSERT INTO "ratings" VALUES(1209167511552000000,1,1.33768910609370209388e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,1,1728043170.0);
INSERT INTO "ratings" VALUES(1209167511552000000,2,1.66231089390629790608e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,1,1728043170.0);
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES chess_games ON DELETE CASCADE,
    version INTEGER NOT NULL,
    evaluations TEXT NOT NULL
);
INSERT INTO "reviews" VALUES(1,4,'[[31, "e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 b8c6 c1e3 g8f6"], [-70, "e7e5 b1c3 g8f6 d2d4 e5d4 d1d4 b8c6 d4f2 f8b4 c1d2"], [-66, "b1c3 b8c6 e2e4 f8c5 f1c4 d7d6 d2d3 c8e6 c4e6 f7e6"], [-99999, "d8h4"], [-100000, ""]]');
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    language TEXT NOT NULL,
    style TEXT NOT NULL,
    rules TEXT NOT NULL,
    tidy INTEGER NOT NULL,
    left_at REAL
);
INSERT INTO "servers" VALUES(1209167511552000000,'auto','letters','standard',1,NULL);
CREATE TABLE solver_servers (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "solver_servers" VALUES(1209167511552000000,1);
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
INSERT INTO "votes" VALUES(1,5,2,'e2e4');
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
INSERT INTO "sqlite_sequence" VALUES('chess_games',5);
INSERT INTO "sqlite_sequence" VALUES('bridges',3);
INSERT INTO "sqlite_sequence" VALUES('puzzles',640);
INSERT INTO "sqlite_sequence" VALUES('puzzle_attempts',1);
COMMIT;
