# Games that a moderator or an organiser has ruled on.

ending-decided =
    { $winner ->
        [none] The game was ruled a draw.
       *[other] The game was awarded to { WORD($winner) }.
    }
ending-voided = The game was voided. It has no result and is not rated.
