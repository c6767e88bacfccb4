# /help. A topic has one page or several, each with a title and a text.

help-overview =
    ### Gambridge
    Chess and the bridge-crossing game, played right here in the chat. Every move is saved.
    Tap a button to play, or pick a topic below. `/games` shows where it is your turn.
help-button-friend = Play a friend
help-button-computer = Play the computer
help-button-learn = Learn chess
help-button-puzzle = Solve a puzzle
help-button-bridge = Cross a bridge
help-button-level = Choose a level and play
help-button-import = Paste a game
help-button-study = Paste a game to study
help-button-tournament = Create a tournament
help-menu = Topics
help-topic-learn = Learning chess
help-topic-chess = Chess basics
help-topic-challenges = Playing a friend
help-topic-computer = Playing the computer
help-topic-rules = Variants
help-topic-puzzles = Puzzles
help-topic-review = Review and study
help-topic-tournaments = Tournaments
help-topic-ratings = Ratings and leaderboards
help-topic-bridge = The bridge
help-topic-preferences = Preferences and privacy
help-topic-settings = Running a server
help-start-rules = -# `/chess start rules:{ $rules }`
help-bridge =
    The bridge has two rows of panels, and in each column only one holds.
    - `/bridge start [length]`: 3 to 20 steps.
    - `/bridge move U` or `D`, or the buttons. `O` is safe and `X` is a fall. Anyone in the channel may move.
    - After a fall, `R` (`/bridge retry`) tries the same bridge again and `Q` (`/bridge quit`) stops.
    - **Retry from step…** (`/bridge retry back:true`) skips the steps that you know, and counts as an attempt too.
    - The crossing counts for whoever tried the most new steps. After 15 idle minutes, anyone may start a new bridge.
    - `/bridge status` shows the map. **Fold** fits a long one on a phone.
    .title = The bridge
help-party =
    `/bridge party` opens a lobby. People press **Join** and the host presses **Start**.
    At each step everyone picks a row in secret, and then the safe one is shown. Whoever does not pick in a minute is out.
    At the far side, those with the fewest falls win. For a game of bluff, see **Traitor party** below.
    .title = Party bridge
help-daily =
    `/bridge daily` is a clue bridge of your own, once a day (UTC), in private. Everyone gets the same grade and length: easy on Monday, and harder until Sunday.
    `/leaderboard` ranks the day by falls, then time. A hint counts as a fall. Cross on days in a row to build a streak; quitting ends it.
    {"**"}Share** posts your score and streak once, and nothing of the path.
    .title = Daily bridge
help-chess =
    - `/chess start` opens a board on which anyone in the channel moves for the side whose turn it is. `fen` sets up a position, from a FEN, an analysis link or an EPD line.
    - `/chess move b2 b3` moves, and `/chess undo` takes it back.
    - `/chess status` shows the scores: queen 9, rook 5, bishop 3, knight 2.5, pawn 1, or 0.5 when it shares a file with its own pawn.
    - `/chess end` puts the game away, saved. `/chess resume` brings it back.
    A channel holds one live game. Capital letters are White.
    .title = Chess basics
help-moves =
    Pick a move in the menus under the board. **Move** opens a private board from your own side, which follows the game. Or press **Type a move**, or use `/chess move`, and write it in any usual way:
    - Two squares: `e2 e4`, `e2e4`, `E2-E4`
    - Algebraic: `Nf3`, `nf3`, `♘f3`, `exd5`, `Ng1-f3`
    - Castling: `O-O`, `0-0-0`, `e1 g1`
    - Promotion: `e8=Q`, `e7 e8 n`. Name no piece and I will ask.
    - Crazyhouse drops: `N@f3`
    If a move is not allowed, I say why, and nothing changes.
    .title = Entering moves
help-challenges =
    - `/chess new` or **Play a friend** asks whom, with which clock and by which rules.
    - `/chess start opponent:@friend` challenges one person; `anyone:true` invites whoever accepts first.
    - `thread:true` gives the game its own thread. In a busy channel it gets one anyway. Either way you need Create Public Threads.
    - `/chess draw`, `undo`, `end` and `resume` ask your opponent. You can make one offer a move.
    - `/chess resign` gives up. `/chess abort` calls the game off before both have moved.
    - Someone with Manage Messages can put away another's game, and so can anyone once a game with no clock has been idle for 3 days.
    .title = Playing a friend
help-clocks =
    - `clock:10+5`: 10 minutes each, and 5 seconds more per move. From `1+0`, with one warning when time is low.
    - `clock:3d` or `clock:12h`: that long for every move, with one reminder.
    - `/vacation days:7` stops your clock in games with a day or more a move, for up to 21 days a year.
    Clocks start once both sides have moved. Run out and you lose, unless the other side cannot mate.
    A turn's time runs from when its board is posted until Discord has your move. Time when the bot is down, or the game is put away, counts against nobody.
    .title = Clocks
help-computer =
    `/chess start level:1` to `8` plays the computer, also in a DM. `color` picks your side, and `/chess new` asks for it all in a form.
    Level 1 suits someone who has just learnt the moves. Levels 1–3 play every rule set; 4–8 play standard chess and Chess960.
    `/chess hint` and `/chess undo` are free, but a win with their help is not your best level beaten.
    .title = The computer
help-boards =
    - **Picture** under a board draws it, and you get pictures from then on. **Letters** goes back.
    - `/chess board style:` shows this game in `letters`, `symbols` or as a `picture`. `flip` puts Black at the bottom.
    - `/chess describe` tells the position in words, for a screen reader.
    - `/chess replay` animates the game, and **Step through** goes move by move.
    Under a text board, `[Q P3]` is a crazyhouse pocket, and `k +1/3` counts the checks that king has taken.
    .title = Board styles and replays
help-files =
    - `/chess history` pages through the moves.
    - `/chess export` gives a PGN file, or the position as FEN.
    - `/chess import` takes a PGN file or pasted moves, up to 1 MiB and 2,000 half-moves. An unfinished game becomes an open board; a finished one joins this channel's record. With no option it opens a form to paste into.
    - A FEN alone, or above the moves, sets the start. For a link to a game, copy its PGN.
    The `game` option lists this channel's games and your own in this server.
    .title = History and files
help-browser =
    `/board` or **Open board** gives you a private link to a board in your browser: drag the pieces, watch, review and solve puzzles there.
    It is the same game as in the channel, so you can move in either.
    .title = In your browser
help-puzzles =
    - `/puzzle start` picks one near your puzzle rating, or by `theme` or `rating`. Only you see it.
    - Pick your move from the menus, or type `/puzzle move`. Any move that mates is right. `/puzzle status` shows it again.
    - Hints come in three steps: the idea, the piece, the move. A wrong move is shown the reply to it.
    - A wrong move, `/puzzle hint`, `/puzzle solution` or starting another counts as failed.
    - `/puzzle daily` is the same for everyone (UTC), and keeps a streak. In a server that has it posted, it changes with the post.
    .title = Puzzles
help-vote =
    `/chess vote` sets the whole channel against the computer.
    Vote with **Vote** or `/chess move`: one vote each, which you can change. The first vote starts the timer. The move with the most votes is played, and the earliest wins a tie.
    There is no undo or hint. The starter or a moderator can `/chess end` it, or anyone after an idle hour.
    .title = Vote chess
help-season =
    `/season start` adds up the points of every event that finishes until `/season end`. `/season standings` shows the table.
    .title = Seasons
help-ratings =
    Add `rated:true` to a challenge. A rated game uses standard rules, always has a clock (3 days a move unless you choose), has no undo, and counts once both have moved.
    Ratings are Glicko-2, start at 1500, and belong to this server. A `?` marks a provisional one, which is not ranked yet. You can gain at most 250 points from one opponent.
    `/stats` shows a player's record, and `/leaderboard` ranks chess, puzzles and the daily bridge.
    .title = Ratings and leaderboards
help-rules =
    `/chess start rules:` picks one of ten rule sets; the buttons below explain each.
    The default is standard chess. In king capture you win by taking the king, and there is no castling or en passant. `/settings rules:` changes the server's default.
    .title = Variants
help-settings =
    `/settings` needs Manage Server. With no option, it shows the settings.
    - `language`: of games here. Automatic follows whoever starts each game.
    - `style`, `theme` and `rules`: the defaults for chess.
    - `tidy`: a typed move removes the previous board.
    - `timezone`: for tournaments and the daily puzzle.
    - `log`: a channel for what moderators do.
    - `daily` and `hour`: where and when the daily puzzle is posted.
    - `reset`: turns a channel off, or puts a setting back.
    .title = Server settings
help-privacy =
    - `/privacy show` says what is kept: ids, display names, preferences and games, never your messages.
    - `/privacy export` sends you your data.
    - `/privacy forget` erases it, after asking you to confirm.
    - `/privacy forget-server` erases all of a server's data. It needs Manage Server, and asks first.
    .title = Privacy
error-unknown-topic = There is no help on that. Pick one of: { $topics }. Or name a rule set: { $rules }
