PRAGMA application_id = 1195461954;
PRAGMA user_version = 10;
BEGIN TRANSACTION;
CREATE TABLE bans (
    guild_id INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    user_id INTEGER,
    PRIMARY KEY (guild_id, fingerprint)
) WITHOUT ROWID;
INSERT INTO "bans" VALUES(1209167511552000000,'777d3bbe6295ff0f531c977a',8);
CREATE TABLE blocks (
    user_id INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    blocked_id INTEGER,
    PRIMARY KEY (user_id, fingerprint)
) WITHOUT ROWID;
CREATE TABLE bridge_duels (
    bridge_id INTEGER PRIMARY KEY REFERENCES bridges ON DELETE CASCADE,
    paths TEXT NOT NULL,
    computer TEXT,
    ending TEXT,
    winner INTEGER,
    called INTEGER
);
CREATE TABLE bridge_records (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    crossed INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    streak_day INTEGER,
    daily_attempts INTEGER,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE TABLE bridge_walkers (
    bridge_id INTEGER NOT NULL REFERENCES bridges ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    PRIMARY KEY (bridge_id, user_id)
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
, known INTEGER NOT NULL DEFAULT 0, touched REAL NOT NULL DEFAULT 0, turned_to INTEGER, becomes TEXT NOT NULL DEFAULT 'classic');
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
, imported INTEGER NOT NULL DEFAULT 0, terms TEXT, stranded INTEGER NOT NULL DEFAULT 0, absent_side INTEGER, walkout TEXT, walkout_side INTEGER, theme TEXT, white_warned INTEGER NOT NULL DEFAULT 0, black_warned INTEGER NOT NULL DEFAULT 0, guarded INTEGER NOT NULL DEFAULT 0);
INSERT INTO "chess_games" VALUES(1,1209167511552000000,12,NULL,'duel','over','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',1,'en',1728043200.0,1728043200.0,1728043200.0,1,2,NULL,NULL,0,1,0,NULL,NULL,NULL,0,1587997347718103090,4,4,'rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2',2,1860606429,1,0,'3d',259200.0,259200.0,NULL,0,NULL,'1/2-1/2','decided',NULL,0,NULL,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "chess_games" VALUES(2,1209167511552000000,12,NULL,'duel','live','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',1,'en',1728043200.0,1728043200.0,1728043200.0,1,2,NULL,NULL,0,1,0,NULL,NULL,NULL,0,1587997348208836677,3,3,'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2',2,140476941,1,0,'3d',259200.0,259200.0,1728043200.0,0,NULL,'*',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "chess_games" VALUES(3,1209167511552000000,13,NULL,'duel','live','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',3,'en',1728043200.0,1728043200.0,1728043200.0,3,4,NULL,NULL,0,0,0,NULL,NULL,NULL,0,1587997348468883537,3,3,'rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2',2,1784531180,1,0,'1h',3600.0,3600.0,NULL,0,NULL,'*',NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "chess_games" VALUES(4,1209167511552000000,1587997353401385081,10,'duel','over','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',1,'en',1728043220.0,1728043220.0,1728043220.0,1,4,NULL,NULL,0,1,0,NULL,NULL,NULL,0,1587997354428989583,4,4,'rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2',2,1860606429,1,0,'10+5',605.0,605.0,NULL,0,NULL,'0-1','checkmate',NULL,0,'{"undo": false, "abort": false, "put_away": false, "rematch": false, "no_show": "forfeit", "finds_place": false, "grace_seconds": 300}',0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "chess_games" VALUES(5,1209167511552000000,1587997353472688250,10,'duel','over','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',5,'en',1728043220.0,1728043220.0,1728043220.0,5,2,NULL,NULL,0,1,0,NULL,NULL,NULL,0,1587997354982637724,4,4,'rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2',2,1860606429,1,0,'10+5',605.0,605.0,NULL,0,NULL,'0-1','checkmate',NULL,0,'{"undo": false, "abort": false, "put_away": false, "rematch": false, "no_show": "forfeit", "finds_place": false, "grace_seconds": 300}',0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "chess_games" VALUES(6,1209167511552000000,1587997353598517371,10,'duel','over','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',3,'en',1728043220.0,1728043220.0,1728043220.0,3,6,NULL,NULL,0,1,0,NULL,NULL,NULL,0,1587997355687280809,4,4,'rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2',2,1860606429,1,0,'10+5',605.0,605.0,NULL,0,NULL,'0-1','checkmate',NULL,0,'{"undo": false, "abort": false, "put_away": false, "rematch": false, "no_show": "forfeit", "finds_place": false, "grace_seconds": 300}',0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "chess_games" VALUES(7,1209167511552000000,1587997353401385081,10,'duel','over','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',2,'en',1728043280.0,1728043280.0,1728043280.0,2,6,NULL,NULL,0,1,0,NULL,NULL,NULL,0,1587997361123098815,4,4,'rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2',2,1860606429,1,0,'10+5',605.0,605.0,NULL,0,NULL,'0-1','checkmate',NULL,0,'{"undo": false, "abort": false, "put_away": false, "rematch": false, "no_show": "forfeit", "finds_place": false, "grace_seconds": 300}',0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "chess_games" VALUES(8,1209167511552000000,1587997353472688250,10,'duel','live','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',4,'en',1728043280.0,1728043280.0,1728043280.0,4,7,NULL,NULL,0,1,0,NULL,NULL,NULL,0,1587997361584472262,2,2,NULL,0,2077335923,1,0,'10+5',600.0,600.0,1728043280.0,0,NULL,'*',NULL,NULL,0,'{"undo": false, "abort": false, "put_away": false, "rematch": false, "no_show": "forfeit", "finds_place": false, "grace_seconds": 300}',0,NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO "chess_games" VALUES(9,1209167511552000000,1587997353598517371,10,'duel','over','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',3,'en',1728043280.0,1728043580.0,1728043580.0,3,1,NULL,NULL,0,1,0,NULL,NULL,NULL,0,1587997362242978004,0,0,NULL,0,578843439,0,0,'10+5',600.0,600.0,NULL,0,NULL,'0-1','forfeit',NULL,0,'{"undo": false, "abort": false, "put_away": false, "rematch": false, "no_show": "forfeit", "finds_place": false, "grace_seconds": 300}',0,NULL,'no-show',1,NULL,0,0,0);
INSERT INTO "chess_games" VALUES(10,1209167511552000000,15,NULL,'duel','over','standard','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',5,'en',1728043280.0,1728043580.0,1728043580.0,5,6,NULL,NULL,0,0,0,NULL,NULL,NULL,0,1587997361844519122,2,2,NULL,0,1857140627,1,0,'5+0',0.0,300.0,NULL,0,NULL,'0-1','time',NULL,0,NULL,0,NULL,NULL,NULL,NULL,0,0,0);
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
INSERT INTO "chess_log" VALUES(2,1,'e2e4',259200.0);
INSERT INTO "chess_log" VALUES(2,2,'e7e5',259200.0);
INSERT INTO "chess_log" VALUES(2,3,'g1f3',259200.0);
INSERT INTO "chess_log" VALUES(3,1,'d2d4',3600.0);
INSERT INTO "chess_log" VALUES(3,2,'d7d5',3600.0);
INSERT INTO "chess_log" VALUES(3,3,'c2c4',3600.0);
INSERT INTO "chess_log" VALUES(4,1,'f2f3',600.0);
INSERT INTO "chess_log" VALUES(4,2,'e7e5',600.0);
INSERT INTO "chess_log" VALUES(4,3,'g2g4',605.0);
INSERT INTO "chess_log" VALUES(4,4,'d8h4',605.0);
INSERT INTO "chess_log" VALUES(5,1,'f2f3',600.0);
INSERT INTO "chess_log" VALUES(5,2,'e7e5',600.0);
INSERT INTO "chess_log" VALUES(5,3,'g2g4',605.0);
INSERT INTO "chess_log" VALUES(5,4,'d8h4',605.0);
INSERT INTO "chess_log" VALUES(6,1,'f2f3',600.0);
INSERT INTO "chess_log" VALUES(6,2,'e7e5',600.0);
INSERT INTO "chess_log" VALUES(6,3,'g2g4',605.0);
INSERT INTO "chess_log" VALUES(6,4,'d8h4',605.0);
INSERT INTO "chess_log" VALUES(7,1,'f2f3',600.0);
INSERT INTO "chess_log" VALUES(7,2,'e7e5',600.0);
INSERT INTO "chess_log" VALUES(7,3,'g2g4',605.0);
INSERT INTO "chess_log" VALUES(7,4,'d8h4',605.0);
INSERT INTO "chess_log" VALUES(8,1,'f2f3',600.0);
INSERT INTO "chess_log" VALUES(8,2,'e7e5',600.0);
INSERT INTO "chess_log" VALUES(10,1,'e2e4',300.0);
INSERT INTO "chess_log" VALUES(10,2,'e7e5',300.0);
CREATE TABLE clue_sheets (
    bridge_id INTEGER PRIMARY KEY REFERENCES bridges ON DELETE CASCADE,
    grade TEXT NOT NULL,
    clues TEXT NOT NULL,
    hints INTEGER NOT NULL,
    told INTEGER NOT NULL,
    just_told INTEGER NOT NULL
);
CREATE TABLE daily_bridges (
    guild_id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    path TEXT NOT NULL
);
CREATE TABLE daily_puzzles (
    day INTEGER PRIMARY KEY,
    puzzle_id INTEGER NOT NULL
);
CREATE TABLE daily_runs (
    bridge_id INTEGER PRIMARY KEY REFERENCES bridges ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    began REAL,
    falls INTEGER,
    seconds INTEGER,
    shared INTEGER NOT NULL
);
CREATE TABLE deadlines (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due REAL NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
INSERT INTO "deadlines" VALUES('chess',2,1728129600.0,0);
INSERT INTO "deadlines" VALUES('chess',3,1728045900.0,0);
INSERT INTO "deadlines" VALUES('chess',8,1728043820.0,0);
INSERT INTO "deadlines" VALUES('outbox',15,1728043580.5,0);
INSERT INTO "deadlines" VALUES('tournament',1,1728043640.0,0);
INSERT INTO "deadlines" VALUES('tournament',2,1728043640.0,0);
INSERT INTO "deadlines" VALUES('tournament-claim',7,1728043640.0,0);
CREATE TABLE duel_players (
    bridge_id INTEGER NOT NULL REFERENCES bridges ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    has_built INTEGER NOT NULL,
    draft TEXT NOT NULL,
    guesses TEXT NOT NULL,
    PRIMARY KEY (bridge_id, seat)
) WITHOUT ROWID;
CREATE TABLE exercises (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    rules TEXT NOT NULL,
    fen TEXT NOT NULL,
    played TEXT NOT NULL,
    evaluations TEXT NOT NULL,
    grade INTEGER NOT NULL,
    habit TEXT NOT NULL,
    successes INTEGER NOT NULL,
    due_at REAL,
    shown_at REAL NOT NULL
);
CREATE TABLE game_openings (
    game_id INTEGER PRIMARY KEY REFERENCES chess_games ON DELETE CASCADE,
    family TEXT NOT NULL
);
INSERT INTO "game_openings" VALUES(1,'Barnes Opening');
INSERT INTO "game_openings" VALUES(4,'Barnes Opening');
INSERT INTO "game_openings" VALUES(5,'Barnes Opening');
INSERT INTO "game_openings" VALUES(6,'Barnes Opening');
INSERT INTO "game_openings" VALUES(7,'Barnes Opening');
INSERT INTO "game_openings" VALUES(9,'');
INSERT INTO "game_openings" VALUES(10,'King''s Pawn Game');
CREATE TABLE guarded_positions (
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    position INTEGER NOT NULL,
    common INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    reached_at REAL NOT NULL,
    PRIMARY KEY (game_id, ply)
) WITHOUT ROWID;
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    beat_at REAL NOT NULL,
    downtime REAL NOT NULL
);
INSERT INTO "heartbeat" VALUES(1,1728043580.0,0.0);
CREATE TABLE lesson_progress (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    opened_at REAL NOT NULL,
    task INTEGER NOT NULL,
    moves TEXT NOT NULL,
    solved INTEGER NOT NULL,
    version INTEGER NOT NULL,
    finished_at REAL,
    UNIQUE (user_id, lesson)
);
CREATE TABLE letters (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    facts TEXT NOT NULL,
    number INTEGER NOT NULL,
    held INTEGER NOT NULL,
    doubted INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
INSERT INTO "letters" VALUES('chess',10,1209167511552000000,15,'{"event":"ended","version":2,"waits":false}',1798678474661840681,0,0,1);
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
INSERT INTO "mod_acts" VALUES(1,1209167511552000000,'decide',1728043200.0,'en',9,1,2,1,'0-1','1/2-1/2',0,0,'agreed beforehand',0,NULL);
INSERT INTO "mod_acts" VALUES(2,1209167511552000000,'ban',1728043200.0,'en',9,8,NULL,NULL,NULL,NULL,0,0,NULL,0,NULL);
CREATE TABLE names (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
INSERT INTO "names" VALUES(1,1209167511552000000,'ann');
INSERT INTO "names" VALUES(2,1209167511552000000,'bob');
INSERT INTO "names" VALUES(3,1209167511552000000,'cat');
INSERT INTO "names" VALUES(4,1209167511552000000,'dan');
INSERT INTO "names" VALUES(5,1209167511552000000,'eve');
INSERT INTO "names" VALUES(6,1209167511552000000,'fay');
INSERT INTO "names" VALUES(7,1209167511552000000,'gus');
INSERT INTO "names" VALUES(9,1209167511552000000,'mod');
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
CREATE TABLE party_picks (
    bridge_id INTEGER NOT NULL REFERENCES bridges ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    picks TEXT NOT NULL,
    PRIMARY KEY (bridge_id, user_id)
) WITHOUT ROWID;
CREATE TABLE pings (
    user_id INTEGER NOT NULL,
    opponent_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    quiet_until REAL NOT NULL,
    PRIMARY KEY (user_id, opponent_id, guild_id)
) WITHOUT ROWID;
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    style TEXT,
    theme TEXT,
    language TEXT,
    confirm INTEGER NOT NULL,
    challenges TEXT NOT NULL,
    dm_channel_id INTEGER,
    dm_language TEXT
);
CREATE TABLE premoves (
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    moves TEXT NOT NULL,
    version INTEGER NOT NULL,
    written TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id, moves)
) WITHOUT ROWID;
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
, hints INTEGER NOT NULL DEFAULT 0, next_daily REAL);
CREATE TABLE puzzle_post_entries (
    post_id INTEGER NOT NULL REFERENCES puzzle_posts ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    solved_at REAL,
    PRIMARY KEY (post_id, user_id)
) WITHOUT ROWID;
CREATE TABLE puzzle_post_times (
    guild_id INTEGER PRIMARY KEY,
    due REAL NOT NULL
);
CREATE TABLE puzzle_posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    puzzle_id INTEGER NOT NULL,
    version INTEGER NOT NULL,
    message_id INTEGER,
    UNIQUE (guild_id, day)
);
CREATE TABLE puzzle_races (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    mode TEXT NOT NULL,
    state TEXT NOT NULL,
    language TEXT NOT NULL,
    puzzle_ids TEXT NOT NULL,
    expires REAL NOT NULL,
    version INTEGER NOT NULL,
    message_id INTEGER
);
CREATE TABLE puzzle_records (
    user_id INTEGER PRIMARY KEY,
    best_rush INTEGER NOT NULL,
    rushes INTEGER NOT NULL,
    races INTEGER NOT NULL,
    races_won INTEGER NOT NULL
);
CREATE TABLE puzzle_runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    race_id INTEGER NOT NULL REFERENCES puzzle_races ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    open INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    plies INTEGER NOT NULL,
    version INTEGER NOT NULL,
    scored_at REAL NOT NULL,
    is_best INTEGER NOT NULL,
    UNIQUE (race_id, user_id)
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
    new REAL NOT NULL, old_deviation REAL, old_volatility REAL, new_deviation REAL, new_volatility REAL, opponent_rating REAL, opponent_deviation REAL, score REAL NOT NULL DEFAULT 0.5, share REAL, pair_gain REAL NOT NULL DEFAULT 0, opponent_forgotten_at REAL, stale INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
INSERT INTO "rating_changes" VALUES(1,1,1209167511552000000,1728043200.0,1500.0,1500.0,350.0,0.06,2.90318961613842702728e+02,5.9998961443143539185e-02,1500.0,350.0,0.5,1.0,0.0,NULL,0);
INSERT INTO "rating_changes" VALUES(1,2,1209167511552000000,1728043200.0,1500.0,1500.0,350.0,0.06,2.90318961613842702728e+02,5.9998961443143539185e-02,1500.0,350.0,0.5,1.0,0.0,NULL,0);
INSERT INTO "rating_changes" VALUES(4,1,1209167511552000000,1728043220.0,1500.0,1.37621956956282906502e+03,2.90318967800968096085e+02,5.9998961443143539185e-02,2.53528953923686771075e+02,5.99986871700458265777e-02,1500.0,350.0,0.0,1.0,-1.2378043043717093497e+02,NULL,0);
INSERT INTO "rating_changes" VALUES(4,4,1209167511552000000,1728043220.0,1500.0,1.66750785909762453233e+03,350.0,0.06,2.81310682894403385045e+02,5.99995822745639298401e-02,1500.0,2.90318967800968096085e+02,1.0,1.0,1.67507859097624532294e+02,NULL,0);
INSERT INTO "rating_changes" VALUES(5,2,1209167511552000000,1728043220.0,1500.0,1.62378043043717093497e+03,2.90318967800968096085e+02,5.9998961443143539185e-02,2.53528953923686771075e+02,5.99986871700458265777e-02,1500.0,350.0,1.0,1.0,1.2378043043717093497e+02,NULL,0);
INSERT INTO "rating_changes" VALUES(5,5,1209167511552000000,1728043220.0,1500.0,1.33249214090237546768e+03,350.0,0.06,2.81310682894403385045e+02,5.99995822745639298401e-02,1500.0,2.90318967800968096085e+02,0.0,1.0,-1.67507859097624532294e+02,NULL,0);
INSERT INTO "rating_changes" VALUES(6,3,1209167511552000000,1728043220.0,1500.0,1.33768910609370209388e+03,350.0,0.06,2.90318963717980466293e+02,5.99996753723381417988e-02,1500.0,350.0,0.0,1.0,-1.62310893906297906141e+02,NULL,0);
INSERT INTO "rating_changes" VALUES(6,6,1209167511552000000,1728043220.0,1500.0,1.66231089390629790608e+03,350.0,0.06,2.90318963717980466293e+02,5.99996753723381417988e-02,1500.0,350.0,1.0,1.0,1.62310893906297906141e+02,NULL,0);
INSERT INTO "rating_changes" VALUES(7,2,1209167511552000000,1728043280.0,1.62378043043717093497e+03,1.52647090088588424801e+03,2.53528975178340118643e+02,5.99986871700458265777e-02,2.23706104455137051441e+02,5.99982084102476040388e-02,1.66231089390629790608e+03,2.90318982279797864979e+02,0.0,1.0,-9.73095295512866869085e+01,NULL,0);
INSERT INTO "rating_changes" VALUES(7,6,1209167511552000000,1728043280.0,1.66231089390629790608e+03,1.78399280212425287569e+03,2.90318982279797864979e+02,5.99996753723381417988e-02,2.4368179896294202536e+02,5.99990915772451102738e-02,1.62378043043717093497e+03,2.53528975178340118643e+02,1.0,1.0,1.21681908217954969585e+02,NULL,0);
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
INSERT INTO "ratings" VALUES(1209167511552000000,1,1.37621956956282906502e+03,2.53528953923686771075e+02,5.99986871700458265777e-02,2,1728043220.0);
INSERT INTO "ratings" VALUES(1209167511552000000,2,1.52647090088588424801e+03,2.23706104455137051441e+02,5.99982084102476040388e-02,3,1728043280.0);
INSERT INTO "ratings" VALUES(1209167511552000000,3,1.33768910609370209388e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,1,1728043220.0);
INSERT INTO "ratings" VALUES(1209167511552000000,4,1.66750785909762453233e+03,2.81310682894403385045e+02,5.99995822745639298401e-02,1,1728043220.0);
INSERT INTO "ratings" VALUES(1209167511552000000,5,1.33249214090237546768e+03,2.81310682894403385045e+02,5.99995822745639298401e-02,1,1728043220.0);
INSERT INTO "ratings" VALUES(1209167511552000000,6,1.78399280212425287569e+03,2.4368179896294202536e+02,5.99990915772451102738e-02,2,1728043280.0);
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES chess_games ON DELETE CASCADE,
    version INTEGER NOT NULL,
    evaluations TEXT NOT NULL
, rivals TEXT);
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    language TEXT NOT NULL,
    style TEXT NOT NULL,
    rules TEXT NOT NULL,
    tidy INTEGER NOT NULL,
    left_at REAL
, timezone TEXT NOT NULL DEFAULT 'UTC', log_channel_id INTEGER, daily_channel_id INTEGER, daily_hour INTEGER NOT NULL DEFAULT 9, theme TEXT);
INSERT INTO "servers" VALUES(1209167511552000000,'auto','letters','standard',0,NULL,'UTC',11,NULL,9,NULL);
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
CREATE TABLE study_guests (
    study_id INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (study_id, user_id)
) WITHOUT ROWID;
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
CREATE TABLE threads (
    id INTEGER PRIMARY KEY,
    parent_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL
);
INSERT INTO "threads" VALUES(1587997353401385081,10,1209167511552000000);
INSERT INTO "threads" VALUES(1587997353472688250,10,1209167511552000000);
INSERT INTO "threads" VALUES(1587997353598517371,10,1209167511552000000);
CREATE TABLE tournament_entrants (
    id INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    status TEXT NOT NULL,
    seed INTEGER NOT NULL,
    place INTEGER NOT NULL,
    tie_breaks TEXT NOT NULL,
    medal INTEGER
);
INSERT INTO "tournament_entrants" VALUES(1,1,1,1500,'active',0,0,'[]',NULL);
INSERT INTO "tournament_entrants" VALUES(2,1,2,1500,'active',0,0,'[]',NULL);
INSERT INTO "tournament_entrants" VALUES(3,2,1,1500,'active',1,5,'[0.0, 1.0, 0.0, 0.0, 0.0]',NULL);
INSERT INTO "tournament_entrants" VALUES(4,2,2,1500,'active',2,2,'[0.0, 0.0, 0.0, 0.0, 1.0]',NULL);
INSERT INTO "tournament_entrants" VALUES(5,2,3,1500,'paused',3,5,'[0.0, 1.0, 0.0, 0.0, 0.0]',NULL);
INSERT INTO "tournament_entrants" VALUES(6,2,4,1500,'active',4,2,'[0.0, 0.0, 0.0, 0.0, 1.0]',NULL);
INSERT INTO "tournament_entrants" VALUES(7,2,5,1500,'active',5,5,'[0.0, 1.0, 0.0, 0.0, 0.0]',NULL);
INSERT INTO "tournament_entrants" VALUES(8,2,6,1500,'active',6,2,'[0.0, 0.0, 0.0, 0.0, 1.0]',NULL);
INSERT INTO "tournament_entrants" VALUES(9,2,7,1500,'active',7,1,'[0.0, 0.5, 0.5, 0.0, 1.0]',NULL);
CREATE TABLE tournament_pairings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    board INTEGER NOT NULL,
    white INTEGER NOT NULL,
    black INTEGER NOT NULL,
    result TEXT,
    leg INTEGER NOT NULL,
    plies INTEGER,
    game_id INTEGER UNIQUE,
    thread_id INTEGER,
    claimable INTEGER NOT NULL,
    UNIQUE (tournament_id, round, board, leg)  -- no round can be paired twice
);
INSERT INTO "tournament_pairings" VALUES(1,2,1,1,1,4,'0-1',1,4,4,1587997353401385081,0);
INSERT INTO "tournament_pairings" VALUES(2,2,1,2,5,2,'0-1',1,4,5,1587997353472688250,0);
INSERT INTO "tournament_pairings" VALUES(3,2,1,3,3,6,'0-1',1,4,6,1587997353598517371,0);
INSERT INTO "tournament_pairings" VALUES(4,2,1,4,7,0,'bye',1,NULL,NULL,NULL,0);
INSERT INTO "tournament_pairings" VALUES(5,2,2,1,2,6,'0-1',1,4,7,1587997353401385081,0);
INSERT INTO "tournament_pairings" VALUES(6,2,2,2,4,7,NULL,1,NULL,8,1587997353472688250,0);
INSERT INTO "tournament_pairings" VALUES(7,2,2,3,3,1,NULL,1,NULL,9,1587997353598517371,1);
INSERT INTO "tournament_pairings" VALUES(8,2,2,4,5,0,'bye',1,NULL,NULL,NULL,0);
CREATE TABLE tournament_threads (
    id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL
);
INSERT INTO "tournament_threads" VALUES(1587997353401385081,10,1209167511552000000,1);
INSERT INTO "tournament_threads" VALUES(1587997353472688250,10,1209167511552000000,2);
INSERT INTO "tournament_threads" VALUES(1587997353598517371,10,1209167511552000000,3);
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    organiser_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    rules TEXT NOT NULL,
    clock TEXT NOT NULL,
    rated INTEGER NOT NULL,
    wanted_rounds INTEGER,
    minutes INTEGER,
    pause INTEGER,
    starts_at REAL,
    weekly INTEGER NOT NULL,
    created_at REAL NOT NULL,
    empty_weeks INTEGER NOT NULL,
    state TEXT NOT NULL,
    ending TEXT,
    rounds INTEGER NOT NULL,
    started_at REAL,
    due REAL,
    ranked INTEGER NOT NULL,
    hindrance TEXT,
    version INTEGER NOT NULL,
    message_id INTEGER
);
INSERT INTO "tournaments" VALUES(1,1209167511552000000,14,9,'en','Weekly','swiss','standard','10+5',0,NULL,NULL,60,1728216020.0,1,1728043220.0,0,'lobby',NULL,0,NULL,NULL,1,NULL,2,1587997349156749398);
INSERT INTO "tournaments" VALUES(2,1209167511552000000,10,9,'en','Autumn Swiss','swiss','standard','10+5',1,3,NULL,60,NULL,0,1728043220.0,0,'running',NULL,3,1728043220.0,NULL,1,NULL,23,1587997349530042463);
CREATE TABLE traitor_games (
    bridge_id INTEGER PRIMARY KEY REFERENCES bridges ON DELETE CASCADE,
    traitor INTEGER NOT NULL,
    glimpses TEXT NOT NULL,
    tosses TEXT NOT NULL,
    accuracy INTEGER NOT NULL,
    lives INTEGER NOT NULL,
    phase TEXT NOT NULL,
    taken TEXT NOT NULL,
    accused INTEGER
);
CREATE TABLE traitor_players (
    bridge_id INTEGER NOT NULL REFERENCES bridges ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    claims TEXT NOT NULL,
    choice TEXT NOT NULL,
    PRIMARY KEY (bridge_id, seat)
) WITHOUT ROWID;
CREATE TABLE unharvested (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    PRIMARY KEY (user_id, game_id)
) WITHOUT ROWID;
CREATE TABLE visits (
    guild_id INTEGER PRIMARY KEY,
    visited_at REAL NOT NULL
);
CREATE TABLE voidings (
    act_id INTEGER NOT NULL REFERENCES mod_acts ON DELETE CASCADE,
    game_id INTEGER NOT NULL,
    PRIMARY KEY (act_id, game_id)
) WITHOUT ROWID;
CREATE TABLE votes (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES chess_games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    move TEXT NOT NULL,
    UNIQUE (game_id, user_id)
);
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
CREATE INDEX letters_by_channel ON letters (channel_id);
CREATE INDEX deadlines_by_kind ON deadlines (kind, due);
CREATE INDEX threads_by_parent ON threads (parent_id);
CREATE INDEX unfinished_by_white ON chess_games (white_id) WHERE state != 'over' AND white_id IS NOT NULL;
CREATE INDEX unfinished_by_black ON chess_games (black_id) WHERE state != 'over' AND black_id IS NOT NULL;
CREATE INDEX unfinished_by_starter ON chess_games (starter_id) WHERE state != 'over';
CREATE INDEX servers_by_log ON servers (log_channel_id) WHERE log_channel_id IS NOT NULL;
CREATE INDEX servers_by_daily ON servers (daily_channel_id) WHERE daily_channel_id IS NOT NULL;
CREATE INDEX stale_ratings ON rating_changes (guild_id, rated_at) WHERE stale;
CREATE INDEX bare_ratings ON rating_changes (guild_id, rated_at) WHERE opponent_rating IS NULL;
CREATE INDEX ratings_against_forgotten ON rating_changes (user_id, guild_id, rated_at)
    WHERE opponent_forgotten_at IS NOT NULL;
CREATE INDEX bans_by_user ON bans (user_id);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);
CREATE INDEX acts_by_guild ON mod_acts (guild_id);
CREATE INDEX acts_by_moderator ON mod_acts (moderator_id);
CREATE INDEX acts_by_player ON mod_acts (player_id);
CREATE INDEX acts_by_opponent ON mod_acts (opponent_id);
CREATE INDEX pings_by_age ON pings (quiet_until);
CREATE INDEX chess_walkouts ON chess_games (guild_id, state_at) WHERE walkout_side IS NOT NULL;
CREATE INDEX unfinished_duels ON chess_games (guild_id) WHERE mode = 'duel' AND state != 'over';
CREATE INDEX tournaments_by_guild ON tournaments (guild_id, state);
CREATE INDEX tournaments_by_channel ON tournaments (channel_id, state);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX entrants_by_tournament ON tournament_entrants (tournament_id, seed);
CREATE UNIQUE INDEX one_entry ON tournament_entrants (user_id, tournament_id) WHERE user_id > 0;
CREATE INDEX entrants_by_user ON tournament_entrants (user_id, tournament_id);
CREATE INDEX claimable_pairings ON tournament_pairings (thread_id) WHERE claimable;
CREATE INDEX tournament_threads_by_channel ON tournament_threads (channel_id, number);
CREATE INDEX unharvested_by_game ON unharvested (game_id);
CREATE INDEX exercises_by_user ON exercises (user_id, habit, due_at);
CREATE INDEX exercises_by_game ON exercises (game_id);
CREATE INDEX finished_by_white ON chess_games (white_id) WHERE state = 'over' AND white_id IS NOT NULL;
CREATE INDEX finished_by_black ON chess_games (black_id) WHERE state = 'over' AND black_id IS NOT NULL;
CREATE UNIQUE INDEX one_open_race ON puzzle_races (channel_id) WHERE mode = 'race' AND state != 'over';
CREATE INDEX races_by_server ON puzzle_races (guild_id);
CREATE UNIQUE INDEX one_open_run ON puzzle_runs (user_id) WHERE open;
CREATE INDEX runs_by_user ON puzzle_runs (user_id);
CREATE INDEX post_times_by_due ON puzzle_post_times (due);
CREATE INDEX post_entries_by_user ON puzzle_post_entries (user_id);
CREATE INDEX bridge_walkers_by_user ON bridge_walkers (user_id);
CREATE INDEX daily_runs_by_day ON daily_runs (guild_id, day, falls, seconds, user_id);
CREATE INDEX daily_runs_by_user ON daily_runs (user_id);
CREATE INDEX party_picks_by_user ON party_picks (user_id);
CREATE INDEX duel_players_by_user ON duel_players (user_id);
CREATE INDEX traitor_players_by_user ON traitor_players (user_id);
CREATE INDEX guarded_by_position ON guarded_positions (position, common, guild_id);
CREATE UNIQUE INDEX one_live_study ON studies (channel_id) WHERE state = 'live';
CREATE INDEX studies_by_channel ON studies (channel_id);
CREATE INDEX studies_by_owner ON studies (owner_id);
CREATE INDEX studies_by_guild ON studies (guild_id);
CREATE INDEX study_nodes_by_author ON study_nodes (author_id) WHERE author_id IS NOT NULL;
CREATE INDEX study_comments_by_author ON study_comments (author_id);
CREATE INDEX study_guests_by_user ON study_guests (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('chess_games',10);
INSERT INTO "sqlite_sequence" VALUES('mod_acts',2);
INSERT INTO "sqlite_sequence" VALUES('tournaments',2);
INSERT INTO "sqlite_sequence" VALUES('tournament_pairings',8);
COMMIT;
