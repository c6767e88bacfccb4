# A tournament's plan.

plan-clock = clock { $clock }
plan-limit =
    { $rating ->
        [0]
            { $limit ->
                [min_rating] no lowest rating
               *[max_rating] no highest rating
            }
       *[other]
            { $limit ->
                [min_rating] ratings from { $rating }
               *[max_rating] ratings up to { $rating }
            }
    }
plan-pause =
    { $unit ->
        [none] no pause
        [days] { $count } d
        [hours] { $count } h
        [minutes] { $count } min
       *[seconds] { $count } s
    } between rounds
plan-pause-manual = the organiser starts each round
plan-limits = ratings { $lowest }–{ $highest }
plan-check-in = check-in
plan-check-in-later = Check-in opens 15 minutes before. Only those who check in are paired.
plan-check-in-open = **Check-in is open.** Only those with a ✅ are paired.
plan-calls-role = -# { $role } is called 15 minutes before.
plan-leaves-out =
    { $count ->
        [one] **One player has not checked in, and would be left out.**
       *[other] **{ $count } players have not checked in, and would be left out.**
    }
calendar-join = Enter it with /tournament join.

# The form, and suggestions.

plan-form = New tournament
plan-form-name = Name
    .example = Friday Blitz
plan-form-starts = When does it start?
    .hint = Hours are in { $zone }. Leave it empty to start it yourself.
    .example = fri 20:00, 8pm tomorrow, in 2h
plan-form-format = Format
plan-form-about =
    { $format ->
        [round-robin] Everyone meets everyone
        [double-round-robin] Everyone meets everyone, once with each colour
        [knockout] Lose and you are out
        [arena] As many games as you can play in an hour
       *[swiss] A few rounds, each against someone with a similar score
    }
plan-form-clock = Clock
plan-form-kind = How often, and is it rated?
plan-form-kinds =
    { $kind ->
        [once-rated] Once, rated
        [weekly] Every week, not rated
        [weekly-rated] Every week, rated
       *[once] Once, not rated
    }
plan-usual-starts = in 30 minutes, in 1 hour, today 20:00, tomorrow 20:00, friday 20:00, saturday 15:00, sunday 15:00
plan-weekdays = Mon Tue Wed Thu Fri Sat Sun
plan-start =
    { $weekday } { $date } { $time } ({ $count } { $unit ->
        [days] days
        [hours] hours
       *[minutes] min
    } from now)

# A change of plan.

plan-edited =
    { $weeks ->
        [all-weeks] **{ $name }** is changed, this week and from now on. For one week alone, add the `weeks` option.
        [this-week] **{ $name }** is changed for this week only.
        [later-weeks] **{ $name }** is changed from next week on. This week's stays as it is.
       *[single] **{ $name }** is changed.
    }
plan-rest-is-made = That is about the games now being played. A new name, and anything for later weeks, is saved already.
plan-entrants-stay = -# Whoever has joined stays in, whatever their rating.
plan-next = After it: **{ $name }**.
plan-ask-skip = Skip **{ $name }** on { $date }? The next one is then { $next }.
plan-skipped = That week is skipped. **{ $name }** is back { $next }.
button-skip-week = Skip that week
button-keep-it = Keep it
mod-act-edit = { $moderator } changed tournament #{ $tournament }: **{ $changes }**.
ruling-proposal-edit = Change tournament #{ $tournament }, which is under way: **{ $changes }**.

# Calls to the entrants.

summons-soon =
    { $state ->
        [running] ⏰ **{ $name }** goes on { $when }.
       *[lobby] ⏰ **{ $name }** starts { $when }.
    }
summons-check-in = Press **Check in** before then, or you will not be paired.
summons-changed =
    { $state ->
        [running] 📝 **{ $name }** has a new clock, for the games that have yet to begin.
       *[lobby] 📝 **{ $name }** has changed. You are still entered.
    }
summons-skipped = **{ $name }** does not take place on { $date }. The next one is { $next }, and has its own entries.
summons-left-out = **{ $name }** has begun without those who did not check in.
summons-join-late = Press **Join** to be paired from now on.
summons-bye =
    { $format ->
        [swiss] **{ $name }** · round { $round }: you have the bye. You have no game this round, and score a point.
        [knockout] **{ $name }** · round { $round }: you have a bye, and go through without a game.
       *[round-robin] **{ $name }** · round { $round }: it is your turn to sit out, as the number of players is odd.
    }

# /tournament list, and /games.

listing-title = ### Tournaments
listing-empty = There is no tournament in the channels that you can see. Someone with Manage Events can open one with `/tournament create`.
listing-state =
    { $state ->
        [check-in] 🔔 **Check in now**
        [entered] ✅ Entered
        [held] ⏳ Postponed
        [running] 🟢 Under way
        [over] 🏁 Finished
       *[lobby] 📅 Coming
    }
listing-players =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
around-title = ### Challenges and events
around-empty = Nobody is looking for a game, and no event is coming.
around-challenge = ⚔️ Open challenge
around-your-side = you play { WORD($side) }
around-own-position = from a set position
around-match = { $player } is already waiting for the same game. Accept it to play now, and your own challenge is withdrawn.
around-button-all = All challenges and events
around-button-games = Your games

error-nothing-to-change = That would change nothing. Add what is to be different, such as starts or clock.
error-overlap-is-fixed = That would change whether this tournament's rounds overlap, as a league's do. Once it has begun, that cannot change.
error-too-late-to-change = This tournament has begun. Only its name, rounds, minutes, clock, pause and rating limits can still change.
error-not-weekly = This tournament is not weekly. Move it with /tournament edit, or call it off with /tournament cancel.
error-check-in-needs-start = Check-in opens 15 minutes before the start, so it needs a time. Add starts, such as fri 20:00.
error-check-in-needs-time = The players need time to check in. Choose a start that is more than { $minutes } minutes away.
error-too-few-checked-in = Fewer than two players have checked in. Wait for more to press Check in.
error-rounds-are-paired = Round { $round } has been paired, so enter { $round } or more rounds.
error-arena-is-past-that = The arena has already run for longer than that. Enter more minutes.
error-clock-of-another-kind = A tournament that has begun cannot switch between a clock for the game (10+5) and one for each move (1d).
error-rating-limits-cross = Nobody could join: min-rating ({ $lowest }) is above max-rating ({ $highest }).
error-cannot-call-everyone = I never call everyone in the server. Pick a role that people can opt into.
error-may-not-call-role = I call a role only if you and the organiser could mention it yourselves. Pick another, or have it set to be mentionable by anyone.
error-bot-may-not-call-role = I am not allowed to mention that role. Set it to be mentionable by anyone, or give me the permission to mention all roles.

word-all-weeks = This week and all after it
word-this-week = Only this week
word-later-weeks = From next week on
word-start-time = The starting time
word-round-count = The number of rounds
word-rating-limits = The rating limits
word-called-role = The role to call
option-min-rating = min-rating
    .about = The lowest rating in this server that may join
option-max-rating = max-rating
    .about = The highest rating in this server that may join
option-check-in = check-in
    .about = Pair only those who check in during the 15 minutes before the start
option-role = role
    .about = A role to call 15 minutes before the start
command-tournament-edit = edit
    .about = Change a tournament, or its weekly series
command-tournament-edit-name = name
    .about = A new name
command-tournament-edit-format = format
    .about = A new format
command-tournament-edit-rounds = rounds
    .about = Of a Swiss: 1 to 30
command-tournament-edit-minutes = minutes
    .about = How long an arena lasts: 5 to 720
command-tournament-edit-starts = starts
    .about = A new time, such as: in 2h, 21:00, sat 20:00
command-tournament-edit-pause = pause
    .about = Between rounds: 30s, 5m, 1d, or manual
command-tournament-edit-weekly = weekly
    .about = Whether it repeats. False makes this one the last
command-tournament-edit-weeks = weeks
    .about = Which weeks of a series change. All, unless told
command-tournament-edit-clear = clear
    .about = A setting to take away
command-tournament-skip = skip
    .about = Leave out one week of a weekly tournament
command-tournament-list = list
    .about = This server's coming, running and past tournaments
