# Tournaments.

word-swiss = Swiss
word-round-robin = Round robin
word-double-round-robin = Double round robin
word-knockout = Knockout
word-arena = Arena
word-trf = TRF (for pairing programs)
word-csv = CSV (for spreadsheets)
permission-read_message_history = Read Message History
stats-podiums = Tournament podiums: 🥇 { $first } · 🥈 { $second } · 🥉 { $third }
ending-called-off = The game was called off. It has no result and is not rated.

# The lobby and the standings.

tournament-button-join = Join
tournament-button-check-in = Check in
tournament-button-details = Details
tournament-button-back = I'm back
tournament-button-here = I'm here
tournament-button-leave = Withdraw
tournament-button-standings = Standings
tournament-button-start = Start
tournament-button-next = Next round
tournament-button-now = Start now
tournament-button-hour = In an hour
tournament-button-day = Next day, usual hour
tournament-button-week = Next week
button-cancel-tournament = Call it off
tournament-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
tournament-minutes = { $count } minutes
tournament-weekly = weekly
tournament-points =
    { $points ->
        [1] 1 point
       *[other] { $points } points
    }
tournament-seed = seed { $seed }
tournament-state =
    { $state ->
        [lobby] open for entries
        [running] under way
        [over] finished
       *[cancelled] cancelled
    }
tournament-starts =
    { $state ->
        [running] Goes on { $date }, { $when }.
       *[lobby] Starts { $date }, { $when }.
    }
tournament-on-hold = **Postponed**, because I was offline. It waits for { $organiser }.
tournament-starts-on-command = Starts when { $organiser } presses **Start**.
tournament-entrants =
    { $count ->
        [0] Nobody has joined yet.
       *[other] **Players ({ $count }):**
    }
tournament-is-closed =
    { $state ->
        [over] **Final standings**
        [skipped] **This week is skipped.**
       *[cancelled] **Cancelled**
    }
tournament-arena-ends = **The arena ends { $when }.** Join at any time.
tournament-round-on = **Round { $round } of { $rounds }**
tournament-round-next = **Round { $round } begins { $when }.**
tournament-round-waits = **Round { $round } begins on the organiser's word.**
tournament-status-paused = paused
tournament-status-withdrawn = withdrawn
tournament-status-removed = removed
tournament-status-out = out
tournament-boards = **Live boards**
tournament-bye = Bye: { $player }
tournament-hindered =
    { $hindrance ->
        [rationed] Boards waiting for Discord to allow more threads: { $count }. Their clocks are not running.
        [unreachable] A clock is stopped because I cannot write there. Check Send Messages in Threads.
       *[refused] Boards waiting for a place: { $count }. I cannot make a thread; check Create Public Threads.
    }
tournament-own-board = You are playing on board { $board }: { $thread }
tournament-key =
    { $format ->
        [swiss] 5w1: against number 5, with White, won. = is a draw; + and - are forfeits. Ties: Buchholz Cut-1, Buchholz, Sonneborn-Berger, direct encounter, wins.
        [knockout] The numbers in the bracket are seeds. = is a draw; + and - are forfeits.
        [arena] A win is 2 and a draw 1, doubled after two wins running (🔥). Ties go to performance.
       *[round-robin] = is a draw; + and - are forfeits. Ties: direct encounter, wins, Sonneborn-Berger, Koya.
    }
tournament-picture =
    { $format ->
        [knockout] The bracket, with each match's results. The message lists who is still in.
       *[other] The crosstable, with each player's results. The message lists the places and points.
    }
tournament-finished = ### 🏆 { $name } is over
tournament-corrected = ### 🏆 { $name }: the podium has changed
tournament-ended-early =
    { $ending ->
        [too-few] It ended early, as fewer than two players were left.
       *[no-pairing] It ended early, as the rules allow no further pairing.
    }
tournament-no-podium = The leaders played no game, so there is no podium.
tournament-called-off =
    { $ending ->
        [too-few] **{ $name }** is called off: fewer than two players joined.
        [unconfirmed] **{ $name }** is called off: fewer than two players checked in.
        [unanswered] **{ $name }** is called off: it was postponed, and got no new time.
       *[cancelled] **{ $name }** was cancelled.
    }

# After the bot was down.

tournament-interrupted =
    { $state ->
        [running] **{ $name }** is postponed, because I was offline for a while. Its games are saved, and no clock is running.
       *[lobby] **{ $name }** is postponed, because I was offline when it was to start. Everyone is still entered.
    }
tournament-ask-when = { $organiser }, when shall it be played? With no answer, it is called off { $when }.
tournament-series-goes-on = -# The following weeks take place either way.
tournament-postponed =
    { $state ->
        [running] **{ $name }** goes on { $date }, { $when }.
       *[lobby] **{ $name }** now starts { $date }, { $when }.
    }

# In /games.

tournament-inbox =
    { $state ->
        [decide] 📣 **Waits for you to start it**
        [paused] ⏸️ **You missed a game and are paused**
        [claimed] ✅ **Your opponent made no move: the point is yours**
        [held] ⏳ Postponed
       *[waiting] ⏳ Waiting for your next game
    }

# At the board.

tournament-thread = Tournament table { $number }
tournament-call =
    { $format ->
        [arena] **{ $name }** · board { $board }
       *[other] **{ $name }** · round { $round }, board { $board }
    }
tournament-replay = The first game was drawn, so it is replayed with colours swapped.
tournament-decider = The deciding game: **a draw wins for Black.**
tournament-decider-drawn =
    { $stage ->
        [final] A draw in the deciding game wins for Black: **{ $player } wins { $name }.**
       *[earlier] A draw in the deciding game wins for Black: **{ $player } goes through** in { $name }.
    }
tournament-absent = Did not show: { $players }
tournament-idle = Made no first move: { $players }
tournament-unclaimed = White made no first move. The point is Black's only if Black is here.
tournament-claim = { $player }, press **I'm here** to take the point. The offer ends { $when }, and then you both forfeit.
tournament-ruled = Board { $board }: { $result }
tournament-paused =
    { $format ->
        [swiss] Whoever does not show is paused, and is not paired until they press **I'm here**.
        [arena] Whoever does not show is paused, and is not paired until they press **I'm here**.
       *[other] Whoever does not show is paused, and forfeits each round until they press **I'm here**.
    }
tournament-result-white = 1-0, White wins
tournament-result-black = 0-1, Black wins
tournament-result-draw = 1/2-1/2, a draw
tournament-result-black-forfeits = White wins by forfeit
tournament-result-white-forfeits = Black wins by forfeit
tournament-result-both-forfeit = 0-0, both forfeit

# Answers.

tournament-entry-joined = You are in **{ $name }**. I will call you in your board's thread.
tournament-entry-checked-in = You are checked in for **{ $name }**. I will call you in your board's thread.
tournament-entry-late =
    { $format ->
        [arena] You are in **{ $name }**. I will call you as soon as an opponent is free.
       *[other] You are in **{ $name }** from the next round. Missed rounds score nothing.
    }
tournament-entry-already = You are already in **{ $name }**. I will call you for your next game.
tournament-entry-back = Welcome back to **{ $name }**. I will call you for your next game.
tournament-entry-claimed = The point is yours. I will call you for your next game.
tournament-entry-left = You have left **{ $name }**.
tournament-entry-withdrawn = You have withdrawn from **{ $name }**, and your results stay. `/tournament join` brings you back.
tournament-entry-withdrawn-playing = You will not be paired again in **{ $name }** unless you use `/tournament join`. Your present game still counts: finish it or resign.
tournament-started =
    { $state ->
        [lobby] **{ $name }** is starting. The players are being called to their boards.
       *[running] The next round of **{ $name }** is being paired.
    }
tournament-ask-cancel =
    { $state ->
        [lobby] Cancel **{ $name }**?
       *[running] Cancel **{ $name }**? Games under way end with no result, and there is no podium.
    }
tournament-ends-series = It will not repeat next week either. To leave out one week, use `/tournament skip`.
tournament-exported = **{ $name }**, as it stands now.

error-no-tournament = There is no tournament here. /tournament list shows the server's, and someone with Manage Events can open one with /tournament create.
error-tournament-not-found = There is no such tournament here. Pick one of the suggestions, or use its own channel.
error-tournament-is-over = That tournament has finished or was cancelled. /tournament standings shows how it ended.
error-tournament-needs-channel = A tournament makes a thread for each board, so create it in a text channel, not in a thread, forum or voice chat.
error-tournament-needs-member =
    A tournament posts by itself, so I must be a member of this server. Ask a moderator to add me with this link:
    { $link }
error-cannot-organise = Creating a tournament needs the Manage Events or Manage Messages permission. Ask someone who has it.
error-organiser-only = Only the organiser, or someone with Manage Events or Manage Messages, can do that.
error-too-many-tournaments = This server has { $most } unfinished tournaments, which is the limit. Finish or cancel one first.
error-bad-tournament-name = A tournament's name has 1 to { $longest } characters.
error-not-for-this-format =
    { $option ->
        [rounds] Only a Swiss takes rounds; the other formats work out their own. Leave it out.
        [minutes] Only an arena takes minutes. Leave it out, or add format:arena.
       *[pause] An arena has no rounds to pause between. Leave out pause.
    }
error-weekly-needs-start = A weekly tournament needs a time. Add starts, such as fri 20:00.
error-arena-needs-fast-clock = An arena needs a clock for the whole game, such as 5+3.
error-unreadable-start =
    I cannot read that starting time. Enter a day and an hour, like: in 2h, 8pm tomorrow, sat 20:00 UTC, March 20 7pm or 2027-03-14 19:30.
    Hours are in { $zone }; /settings timezone changes that.
error-start-out-of-range = The start must be in the future, and within a year. It is now { $now } in { $zone }.
error-unreadable-pause = Enter a pause like 30s, 5m or 1d, of at most 14 days; or manual, to start each round yourself.
error-too-few-players = A tournament needs at least two players. Wait for more to press Join.
error-round-is-under-way = Games are still being played. Wait for them, or decide one with /tournament result.
error-not-on-hold = This tournament is no longer on hold, so it needs no new time.
error-tournament-is-full = This tournament is full, with { $most } players.
error-entries-are-closed = It is too late to enter this tournament. You can follow it with /tournament standings.
error-rating-outside-limits =
    This tournament is for ratings { $highest ->
        [0] from { $lowest }
       *[other]
            { $lowest ->
                [0] up to { $highest }
               *[other] from { $lowest } to { $highest }
            }
    }, and yours here is { $rating }. /tournament list shows the others.
error-knocked-out = You are out of this tournament. You can follow it with /tournament standings.
error-removed-from-tournament = You were removed from this tournament, and cannot join it again.
error-banned-from-tournaments = A moderator has banned you from this server's tournaments.
error-not-an-entrant = You are not in this tournament, so there is nothing to withdraw from.
error-no-such-entrant = That person is not in this tournament.
error-no-such-board = Round { $round } has no game on board { $board }. Each board's number is in the call in its thread.
error-unreadable-result = Enter 1-0, 0-1 or 1/2-1/2. For a forfeit, enter +- (White wins), -+ (Black wins) or 0-0.
error-bracket-has-moved-on = The bracket has moved on, so that match must keep its winner. A finished final can only be given to one of its players.
error-nothing-to-export = This tournament has no games yet. Export it once it has begun.

help-tournaments =
    `/tournament list` shows what is on, and `/tournament join` enters from any channel.
    `/tournament create` opens a form and then a lobby, and the rest runs itself. It needs Manage Events or Manage Messages.
    - `format`: Swiss, round robin (single or double), knockout or arena, for 2 to 128 players.
    - `starts:fri 20:00` or `in 2h` starts it on time, and `weekly:true` repeats it. Otherwise press **Start**.
    - `role` is called with the players 15 minutes ahead, `check-in` pairs only those who answer, and `min-rating` and `max-rating` make sections.
    - Press **Join**. You are called in your board's thread for each game, which cannot be aborted, undone or put away.
    - Miss your first move and you forfeit, unrated, and are paused until you press **I'm here** or use `/tournament join`. With days for a move you are reminded, and stay in.
    - If I am offline at its hour, it is postponed and the organiser is asked.
    - `/tournament standings` shows the crosstable; `/tournament export` gives TRF, PGN or CSV.
    - `/tournament bye` sits out a Swiss round for half a point. A round robin with `clock:1d` is a league: up to 8 games at once. `/vacation` stops your daily clocks.
    - The organiser has `/tournament edit`, `skip` (one week), `result`, `replay`, `add`, `bye`, `remove` and `cancel`.
    -# Swiss pairings and tie-breaks are by FIDE's Gacrux: <https://www.gacrux.no>
    .title = Tournaments

command-tournament = tournament
    .about = Chess tournaments that run themselves
command-tournament-create = create
    .about = Open a tournament in this channel
command-tournament-create-name = name
    .about = What the tournament is called. With no options at all, a form opens
command-tournament-create-format = format
    .about = Swiss unless told
command-tournament-create-rounds = rounds
    .about = Of a Swiss: 1 to 30. Left out, it fits the number of players
command-tournament-create-minutes = minutes
    .about = How long an arena lasts: 5 to 720, and 60 unless told
command-tournament-create-clock = clock
    .about = Such as 3+2, or 1d for each move. 10+5 unless told, and 5+3 in an arena
command-tournament-create-starts = starts
    .about = Such as: in 2h, 20:00, fri 20:00, 2027-03-14 19:30. Left out, you start it
command-tournament-create-pause = pause
    .about = Between rounds: 30s, 5m, 1d, or manual. A minute unless told
command-tournament-create-weekly = weekly
    .about = Repeat it every week at the same hour
command-tournament-join = join
    .about = Enter a tournament, or say that you are back
command-tournament-leave = leave
    .about = Withdraw from a tournament
command-tournament-start = start
    .about = Start the tournament, or its next round, now
command-tournament-standings = standings
    .about = The standings, and the crosstable or bracket
command-tournament-cancel = cancel
    .about = Call a tournament off
command-tournament-result = result
    .about = Set or correct a board's result
command-tournament-result-board = board
    .about = The board's number
command-tournament-result-result = result
    .about = 1-0, 0-1, 1/2-1/2, or a forfeit
command-tournament-result-round = round
    .about = The latest unless told
command-tournament-remove = remove
    .about = Take a player out of a tournament
command-tournament-remove-player = player
    .about = Whom to remove
command-tournament-export = export
    .about = Get a tournament as a file
command-tournament-export-format = format
    .about = TRF for pairing programs, PGN of all games, or CSV of the standings
option-tournament = tournament
    .about = Which tournament, if there are several
