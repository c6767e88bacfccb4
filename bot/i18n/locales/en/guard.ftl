# The guard that warns before a blunder.

option-guard = guard
    .about = Against the computer: warn me before I blunder
button-guard-on = Guard: on
button-guard-off = Guard: off
button-think-again = Think again
button-play-anyway = Play anyway
guard-warning = 🛡️ **Careful!** { $reason }
guard-not-played = -# The move has not been played. The board shows where it would lead.
error-no-guard-here = The guard is for your own game against the computer, in standard chess or Chess960. Start one with /chess start level:1 guard:True.
help-guard =
    With the guard on, a move that loses a piece, allows a quick mate or stalemates a won game is held back, and you are told why in private. Then think again, or press **Play anyway**.
    - Switch it with the **Guard** button under a game against the computer, or start with `/chess start level:1 guard:True`.
    - It looks only two moves ahead, so it misses deep traps and may doubt a good sacrifice.
    - Mated all the same? **Undo** or `/chess undo` reopens a game against the computer or an open board, if its channel is free.
    A win after a warning or an undo is not your best level beaten.
    .title = The guard, and taking back a mate
