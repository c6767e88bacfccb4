# Statistics and leaderboards.

rating-provisional = { $rating }? (provisional)
stats-title = ### Statistics of { $player }
stats-none = none yet
stats-rating = Chess rating: { $rating }
stats-against =
    { $whom ->
        [you] Against you
        [computer] Against the computer
       *[people] Against people
    }: { $wins } won, { $draws } drawn, { $losses } lost
stats-best-level = Best level beaten: { $level }
stats-puzzles = Puzzle rating: { $rating } · { $solved } solved, { $failed } failed · daily streak { $streak }
stats-nothing = No finished games or puzzles here yet. `/help` has buttons to start one.
stats-bridges = Bridges crossed: { $crossed } · daily streak { $streak }
stats-recent = Open a recent game
stats-plot = A plot of the chess rating over time: from { $first } to { $last }, lowest { $low }, highest { $high }.
leaderboard-title = ### Leaderboard: { WORD($board) } ({ $page }/{ $pages })
leaderboard-row-chess = { $value } · games: { $played }
leaderboard-row-puzzles = { $value } · solved: { $played }
leaderboard-row-bridge = falls and hints: { $played } · time: { $value }
leaderboard-row-bridge-streaks = streak: { $value } · attempts: { $played }
leaderboard-provisional = **Provisional:** not ranked until they have played more
leaderboard-recomputing = -# A result has been changed, and ratings are being recomputed.
leaderboard-own = Your place: { $row }
leaderboard-not-on = You are not on this leaderboard yet.
leaderboard-empty-chess = Nobody is here yet. Play a rated game: `/chess start opponent:@friend rated:true`
leaderboard-empty-puzzles = Nobody is here yet. Try `/puzzle start`.
leaderboard-empty-bridge = Nobody has crossed today's bridge yet. Try `/bridge daily`.
leaderboard-empty-bridge-streaks = Nobody is here yet. Cross `/bridge daily`.

# Settings.

settings-title = This server's settings:
settings-saved = Saved. This server's settings are now:
settings-values =
    - Language: { WORD($language) } (`{ $language }`)
    - Board style: { WORD($style) } (`{ $style }`)
    - Default rules: { WORD($rules) } (`{ $rules }`)
    - Tidy (a typed move removes the previous board): { WORD($tidy) }
    - Board theme: { WORD($theme) }
    - Time zone: `{ $timezone }`
    - Moderation log: { $log }
    - Daily puzzle: { $daily }
    - Hour of the daily puzzle: { $hour }:00
command-settings-theme = theme
    .about = The default colours of board pictures
word-board-theme = Board theme
command-settings-timezone = timezone
    .about = The server's time zone, like Asia/Seoul
command-settings-log = log
    .about = The channel where moderators' acts are posted
command-settings-daily = daily
    .about = The channel where the daily puzzle is posted
command-settings-hour = hour
    .about = When the daily puzzle is posted: 0 to 23, in the server's time zone
command-settings-reset = reset
    .about = Turn a channel off, or put a setting back to its default
word-log-channel = Moderation log
word-daily-channel = Daily puzzle
word-daily-hour = Hour of the daily puzzle
word-timezone = Time zone
permission-send_messages = Send Messages
error-unknown-timezone = I do not know the time zone "{ $typed }". Type a large city near you and pick from the list, like Asia/Seoul or Europe/London.
error-cannot-post-there = I cannot post in #{ $channel }, where I am missing: { $permissions }. Grant that, or pick another channel.
error-bot-not-in-server =
    This server has my commands, but I am not a member, so I cannot post by myself. Invite me with this link:
    { $link }
error-set-and-reset = You both set and reset this: { WORD($setting) }. Leave one of the two out.
error-managers-only = Settings need the Manage Server permission. Ask someone who has it.

# Privacy. docs/privacy.md says the same at length.

privacy-notice =
    ### What Gambridge keeps
    - Your Discord user id, and the ids of the servers, channels and bot messages where you play.
    - Your display name in each server where a message has shown it, so that later ones can.
    - Your games: moves, clocks, results, reviews, the language you started them in, and your vote in an open poll.
    - Your preferences, premoves and browser sign-ins, and what you typed into a refused form until it goes through.
    - Exercises made from your slips, your progress on them and in lessons, and the studies that you start.
    - The tournaments that you create or enter, with your results, your season points and your vacations.
    - Your ratings, puzzle attempts, bridges and streaks.
    - Whom you block, whom you challenged lately, and moderators' acts by you or about you, with their reasons.
    - The event and player tags inside a PGN file that you import.

    It never stores your messages, and cannot read the chat. Nothing is sold or shared; other players see your games, statistics and leaderboard places.

    `/privacy export` sends you your data, and `/privacy forget` erases it. A server's data is erased { $days } days after the bot is removed from it, or by a manager with `/privacy forget-server`. The host's backups hold older copies, usually for a week; a hash of your id is kept so that restoring one erases you again.
privacy-exported = This file holds everything that is stored about you, except bridge paths, puzzle solutions, sign-in keys, who blocks you, and which moderator acted.
privacy-ask-forget = Erase your data in every server? You will resign your unfinished games, and lose your ratings, puzzles and streaks. Your opponents keep their games, without you in them. A ban or a block against you stays in force. This cannot be undone.
privacy-forgotten = Your data has been erased.
error-export-needs-files = I am missing the Attach Files permission here. Use /privacy export in a direct message with me.
privacy-ask-forget-server = Erase everything that is stored for this server? All of its games, ratings, tournaments, studies, bans, moderation log and settings go, for every member, and games under way end with no result. This channel will be told who did it. This cannot be undone.
button-forget-server = Erase this server's data
privacy-server-forgotten = This server's data has been erased.
privacy-server-forgotten-by = { $player } has erased this server's games, ratings, tournaments and settings.
error-erasing-needs-manager = Erasing a server's data needs the Manage Server permission. To erase only your own, use /privacy forget.
error-interrupted = This was stopped, because the data that it was for is being erased.
