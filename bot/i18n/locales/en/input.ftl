# Why something that was typed or pasted cannot be taken as it is.

error-start-ambiguous =
    { $doubt ->
        [hour] That hour could be in the morning or the evening. Add am or pm, or enter one of these:
        [zone] Several time zones go by that name. Name a city, or enter one of these:
        [span] That could be an hour of the day, or so many hours from now. Enter one of these:
       *[day] That could mean more than one day. Name the month, or enter one of these:
    }
    { $first }
    { $second }
error-timezone-ambiguous = "{ $typed }" can mean more than one time zone. Enter one of these, or a large city near you: { $zones }
error-clock-has-delay = That clock has a delay, and mine can only add seconds after each move. Enter { $nearest } for the nearest to it.
error-clock-has-stages = That clock has several stages, and mine has one. Enter minutes + seconds added per move, like 90+30.
error-clock-in-seconds = A clock begins with minutes, and that looks like seconds. Enter { $meant } if you meant seconds.
error-premove-misnumbered = That line has move { $typed } where this game is at move { $expected }. Check the numbers, or leave them out.
error-premove-move-or-line = That could be one move of yours, or their move and your reply. Enter { $move } for the one, or { $line } for the two.

error-diagram-has-no-evaluation = This position could not occur in a game, so the engine cannot evaluate it. It needs one king a side, and pieces that a game allows.
