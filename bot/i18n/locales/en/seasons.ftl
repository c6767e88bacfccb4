season-started = 🏁 The season **{ $name }** is open. Every tournament that finishes in this server now counts towards it.
season-counted = **{ $name }** after { $events ->
        [1] one event
       *[other] { $events } events
    }:
season-ended = { $organiser } has ended the season **{ $name }**.
season-corrected = A ruling has changed who won the season **{ $name }**.
season-champions =
    { $count ->
        [0] Nobody scored, so there is no champion.
        [1] 🏆 Champion: { $players }
       *[other] 🏆 Champions: { $players }
    }
season-state =
    { $state ->
        [open] Under way
       *[over] Finished
    } · { $events ->
        [1] one event
       *[other] { $events } events
    }
season-scoring =
    { $best ->
        [0] Points from all events are added up.
        [1] Each person's best event counts.
       *[other] Each person's best { $best } events count.
    } On equal points, more events won comes first.
season-line =
    `{ $place }` { $player } · **{ $points }** · { $events ->
        [1] one event
       *[other] { $events } events
    }{ $wins ->
        [0] {""}
       *[other] {" "}· 🥇 { $wins }
    }
season-empty = No event has finished yet. `/tournament list` shows what is coming.
season-picture = Each player's points in the latest events, with the winners' in green. The message lists the places and totals.
season-exported = The season's table, with each event's points.
season-ask-end =
    End the season **{ $name }** after { $events ->
        [1] one event
       *[other] { $events } events
    }, and announce its champion here? It cannot be opened again.
season-still-running =
    ⚠️ { $count ->
        [1] One tournament is still running, and will not count.
       *[other] { $count } tournaments are still running, and will not count.
    }
stats-seasons = Seasons won: 🏆 { $count }
button-season-table = Season table
button-csv = CSV
button-end-season = End the season
button-keep-season = Keep it open

error-cannot-run-seasons = Starting or ending a season needs a role with Manage Events or Manage Messages. Anyone can see /season standings.
error-bad-season-name = A season's name needs 1 to { $longest } characters.
error-season-is-open = This server has a season open already. See it with /season standings, or close it first with /season end.
error-no-open-season = No season is open. Begin one with /season start, or see past ones with /season standings.
error-no-season = This server has had no season yet. An organiser can begin one with /season start.
error-season-not-found = This server has no such season. Pick one of the suggestions.

command-season = season
    .about = A table that adds up the server's tournaments
command-season-start = start
    .about = Open a season: tournaments that finish from now on count towards it
command-season-start-name = name
    .about = What the season is called, such as Autumn 2027
command-season-start-best = best
    .about = Count only this many of each person's best events. All count unless set
command-season-standings = standings
    .about = See the season table
command-season-standings-season = season
    .about = A past season. The latest unless set
command-season-end = end
    .about = End the season and announce its champion
