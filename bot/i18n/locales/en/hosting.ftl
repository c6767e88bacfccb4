# The command line, for whoever runs the bot.

cli-about = Chess and the bridge-crossing game, for Discord and the terminal.
cli-run = run the Discord bot (the default)
cli-play = play in this terminal
cli-lang = the language (default: the system's)
cli-level = play the computer at level 1 to 8
cli-grade = how hard the clues are, or how well the computer duels
cli-color = your side (default: white)
cli-pgn = load a game from a PGN file
cli-check = check the settings, the engine, the database and the Discord application
cli-backup = copy the database, also while the bot runs
cli-puzzles = add puzzles from the Lichess database
cli-import = import the Lichess puzzle database (.csv or .csv.zst)
check-env-file = Settings: the environment, then { $path }
check-no-env-file = Settings: the environment only. There is no { $path }
check-set = set (hidden)
check-unset = not set
check-engine = Engine: { $name }, at { $path }
check-engine-broken = Engine: { $path } does not start as a chess engine. Check STOCKFISH_PATH.
check-no-engine =
    Engine: Stockfish was not found, so levels 4-8 and review are off. { $system ->
        [win32] Unpack its download from https://stockfishchess.org in this folder,
        [darwin] Install it (brew install stockfish)
       *[linux] Install it (sudo apt install stockfish)
    } or set STOCKFISH_PATH.
check-no-database = Database: not created yet. The first game creates it.
check-database = Database: ok. Format { $format }; chess games: { $games } ({ $live } live).
check-puzzles = Puzzles: { $puzzles } ({ $bundled } bundled, { $imported } imported).
backup-done = Backed up to { $path }.
cli-fetch = download the Lichess puzzle database, and import it as it arrives
cli-fetch-limit = only its first N puzzles
cli-fetch-url = a copy of it at another address
puzzles-fetching = Fetching { $url }. You can stop with Ctrl-C and run this again: what has arrived is kept.
puzzles-so-far = puzzles: { $count }
puzzles-imported = Puzzles added: { $added }. Already there: { $known }. Bad rows: { $bad }.
puzzles-bad-row =
    { $problem ->
        [cut] line { $line }: the file ends in the middle of this row
        [fen] line { $line }: the FEN is not a valid position
        [moves] line { $line }: the moves are not a legal line that ends on the solver's move
        [rating] line { $line }: the rating is not a whole number from 0 to 3999
       *[columns] line { $line }: PuzzleId, FEN, Moves or Rating is missing
    }
database-unwritable = The database at { $path } cannot be written ({ $reason }). Check its folder's permissions and free space, or point GAMBRIDGE_DB at a writable file.
database-foreign = { $path } is not a Gambridge database ({ $reason }), and was left untouched. Point GAMBRIDGE_DB at another file, or restore a backup.
database-newer = { $path } was written by a newer release of Gambridge ({ $reason }), and was left untouched. Upgrade Gambridge, or restore an older backup.
database-migration-failed = Upgrading { $path } failed ({ $reason }), and was rolled back. Run the previous release, and report this.
error-token-missing = DISCORD_TOKEN is not set. Create a bot at https://discord.com/developers/applications, copy its token from the Bot page, and put DISCORD_TOKEN=... in .env. At a terminal, { PROGRAM() } run leads you through that. To play with no account, run: { PROGRAM() } play
error-token-rejected = Discord does not accept this DISCORD_TOKEN. Press Reset Token on your application's Bot page at https://discord.com/developers/applications, and put the new one in .env.
error-already-running = Another "{ PROGRAM() } run" is using { $path }. Stop it first, or give this one its own GAMBRIDGE_DB.
error-not-in-that-server = The bot is not in server { $guild }, which DISCORD_GUILD_ID names. Correct the id, or invite the bot and run it again: { $link }
error-discord-unreachable = Could not connect to Discord ({ $reason }). Check the network, then run it again.
error-invalid-guild-id = DISCORD_GUILD_ID must be a server's id, in digits only. Copy it with Developer Mode on, or leave it empty.
error-invalid-log-level = LOG_LEVEL must be one of: { $levels }
error-invalid-metrics-port = METRICS_PORT must be a number from 1 to 65535, or empty for no metrics.
error-invalid-metrics-host = METRICS_HOST must be an IP address of this machine with no port, such as 127.0.0.1, or 0.0.0.0 for all of them.
error-metrics-port-unusable = Port { $port } cannot be used for metrics ({ $reason }). Change METRICS_PORT or METRICS_HOST, or stop what is using it.
error-invalid-path = { $name } is not a path that this system can use. Write it in full, with no ~, and save .env as UTF-8. Letters outside ASCII also need a UTF-8 locale.
error-broken-env-line = Line { $line } of .env cannot be read. Write it as { $name }=value, and close any quotes.
error-unreadable-env-file = { $path } cannot be read ({ $reason }). Check its permissions.
error-unreadable-file = { $path } cannot be read ({ $reason }). Check the path.
error-database-damaged = The database is damaged: { $problems }. Stop the bot and restore a backup.
error-nothing-to-back-up = There is no database at { $path }. Check GAMBRIDGE_DB.
error-backup-would-overwrite = { $path } is in use or is not an earlier backup, so it was left alone. Choose another file name.
error-backup-failed = The backup could not be written to { $path } ({ $reason }). Check that its folder exists and has room.
error-damaged-archive = The compressed file is cut short or damaged after line { $line }. The puzzles before that were kept. Download it again and rerun the import.
error-fetch-limit-too-low = --limit must be 1 or more. Leave it out to get every puzzle.
error-not-a-web-address = --url must begin with https:// or http://, and this does not: { $url }. For a file on this computer, use "puzzles import".
error-not-downloaded = Could not download { $url } ({ $reason }). Check the address and the network, then run it again.
error-download-broke = The download broke off ({ $reason }). The puzzles so far were kept. Run the same command again for the rest.
error-no-puzzles-in-file = The file does not begin with puzzles, so nothing was imported. It should be the Lichess puzzle database, as .csv or .csv.zst.
cli-restore = replace the database with a backup, or with no FILE list the automatic ones
cli-adopt = move the database to another Discord application
check-application = The database belongs to application { $application }.
check-backups =
    { $count ->
        [0] Backups: none yet. The running bot makes one a day, unless BACKUP_DAYS is 0.
       *[other] Backups: { $count }, the newest { $newest }.
    }
restore-none = There are no automatic backups in { $path }. The running bot makes one a day, unless BACKUP_DAYS is 0.
restore-how = To go back to one, stop the bot and run: { PROGRAM() } restore FILE
restore-done = Restored { $source } to { $path }. Whoever has erased their data since is erased again when the bot starts.
restore-kept = The database that it replaced is kept as { $path }
adopt-done = { $path } now belongs to application { $application }. Invite its bot to each server before you run it: a server without it is erased after 30 days.
database-old-sqlite = Gambridge needs SQLite 3.34 or later, and this Python uses { $reason }. Nothing was changed. Use a newer system or Python build, or the Docker image.
error-other-application = { $path } belongs to Discord application { $owner }, and this DISCORD_TOKEN is that of application { $application }. Nothing was changed. Use the right token, or give this bot its own GAMBRIDGE_DB. To move the data to this application on purpose, run: { PROGRAM() } adopt { $application }
error-unlikely-application = { $path } seems to belong to another Discord application than this DISCORD_TOKEN's: this bot is in none of its servers, or did not post its boards. Nothing was changed. Use the right token, or give this bot its own GAMBRIDGE_DB. If the data is this application's, or is to move to it on purpose, run: { PROGRAM() } adopt { $application }
error-invalid-application-id = Give the application's id, in digits only. It is on its General Information page at https://discord.com/developers/applications
error-nothing-to-adopt = There is no database at { $path }. Check GAMBRIDGE_DB.
error-invalid-backup-days = BACKUP_DAYS must be the number of daily backups to keep, from 1 to 999, or 0 for none.
error-stop-the-bot-first = { $path } is in use, so nothing was changed. Stop the running bot, and any game or import in a terminal, then try again.
error-not-a-backup = { $path } is missing, empty or the database itself, so nothing was changed. To list the backups, run: { PROGRAM() } restore
error-backup-is-unusable = { $path } is damaged or is not a Gambridge database ({ $reason }), so nothing was changed. Choose another backup.
error-backup-is-newer = { $path } was written by a newer release of Gambridge, so nothing was changed. Upgrade Gambridge, or choose an older backup.
error-restore-failed = Restoring failed ({ $reason }), and the database is as it was. Check the permissions and the free space: it takes room for a copy of each file.

# The browser board.

cli-web = play chess and puzzles in your browser
web-local-link =
    The board is open, for this machine only. Press Ctrl-C to close it; games are saved.
    { $link }
check-web-off = Browser board: off. Set WEB_URL to offer it in Discord, or try it with "{ PROGRAM() } play --web".
check-web-works = Browser board: { $url } answers, and passes WebSockets.
check-web-ready = Browser board: { $url } leads here, and passes WebSockets. It will work once the bot is running.
check-web-unreachable =
    Browser board: { $url } does not lead to the board ({ $reason }).
    Point your proxy or tunnel at { $host } port { $port }. With neither, set WEB_HOST to the address in WEB_URL. See docs/web.md.
check-web-no-socket =
    Browser board: { $url } answers, but no WebSocket gets through ({ $reason }).
    Let the proxy pass the Upgrade and Origin headers, and restart the bot if WEB_URL has changed. See docs/web.md.
error-board-not-built =
    The browser board is missing, because npm was not there when Gambridge was installed.
    Install Node.js with npm, and repeat the install command (in a clone: pip install -e .). Or install a Gambridge wheel, which needs no Node.
error-invalid-web-url = WEB_URL must be an address with nothing after the host and port, like https://chess.example.org. Leave it empty for no browser board.
error-insecure-web-url =
    WEB_URL must begin with https://, or anyone on the way could take over a player's session.
    Plain http:// is only for this machine or a private network, like http://192.168.0.10:8080. docs/web.md shows how to get https.
error-invalid-web-port = WEB_PORT must be a number from 1 to 65535.
error-invalid-web-host = WEB_HOST must be one of this machine's IP addresses, without a port: 127.0.0.1, or 0.0.0.0 for all of them.
error-web-port-unusable = Port { $port } cannot be opened for the browser board ({ $reason }). Change WEB_PORT or WEB_HOST, or stop the program that uses it.
error-web-is-for-chess = --web plays chess and puzzles, with --rules, --level and --color. Leave it out for the other games and for --pgn.
