# The clue bridge, and the daily, which is one.

clues-title-clues = **Clue bridge** · { WORD($grade) } · { $length } steps
clues-title-daily = **Daily bridge** · { WORD($grade) } · { $length } steps
clues-start-clues = Every step follows from the clues, so you never have to guess. Step with the buttons, or several at once: `/bridge move UDD`
clues-start-daily = This bridge is yours alone, and every step follows from its clues. The fewest falls rank first, then the best time. A hint counts as a fall. The clock is running.
clue-ups =
    Steps { $first }–{ $last }: { $value ->
        [0] no U
       *[other] exactly { $value } U
    }
clue-changes =
    Steps { $first }–{ $last }: { $value ->
        [0] the row never changes
        [1] the row changes once
        [2] the row changes twice
       *[other] the row changes { $value } times
    }
clue-run = Steps { $first }–{ $last }: the longest stretch in one row is { $value }
clue-same =
    Steps { $first } and { $last }: { $value ->
        [0] different rows
       *[other] the same row
    }
clue-mirror = Steps { $first }–{ $last }: the same forwards and backwards
clues-progress = -# Falls: { $falls } · hints: { $hints }
clues-hints-used = -# Hints: { $hints }
clues-ask-press = Which row holds at step { $step }?
clues-ask-step = Enter step { $step }, or several steps like UDD. (up: U, down: D, pencil in: 5U, hint: H, quit: Q)
clues-ask-retry = Try the same bridge again? (retry: R, retry from step { $step }: B, quit: Q)
clues-fell = You fell at step { $step }. Here is how it follows:
clues-hint = Hint (marked with a star on the map):
clues-earlier = First, the clues show that { $settled }.
clues-span = { $first }–{ $last }
clues-rows =
    { $count ->
        [one] step { $steps } is
       *[other] steps { $steps } are
    } { $row }
clues-both-rows = { $first } and { $second }
clues-alone = By { $clues }
clues-given = As { $given }, by { $clues }
clues-reason-only = { $grounds } there is only one way: { $settled }.
clues-reason = { $grounds } steps { $steps } can go { $count } ways ({ $ways }). In each, { $settled }.
clues-reason-counted = { $grounds } steps { $steps } can go { $count } ways. In each, { $settled }.
clues-answer = The way across was:

clues-pencil-menu = ✏️ Pencil in { $row } at…
clues-pencil-step = Step { $step }
clues-pencil-rub-out = Step { $step }: rub the mark out
clues-pencil-legend = -# A question mark is a pencil mark. It costs nothing, and is not checked.
clues-walk = Walk { $steps }

# The daily's result.

bridge-score = { WORD($grade) } · falls: { $falls } · hints: { $hints } · time: { $time }
bridge-score-attempts = Attempts: { $attempts }
bridge-daily-ranked =
    { $score }
    -# Today's ranking: `/leaderboard board:Bridge`
bridge-share-crossed =
    🌉 { $player } crossed the daily bridge of { $date }.
    { $score } · streak: { $streak }
    -# Your turn: `/bridge daily`
bridge-share-gave-up =
    🌉 { $player } gave up on the daily bridge of { $date }.
    -# Your turn: `/bridge daily`

# In the terminal.

clues-start = Let's cross a clue bridge. Every step follows from the clues.
clues-ask-length = Enter the length of the bridge (3-20), or nothing for 10.

word-easy = Easy
word-medium = Medium
word-hard = Hard

command-bridge-clues = clues
    .about = Work out the way across from clues, with no guessing
option-grade = grade
    .about = Easy: one clue at a time. Medium: clues in pairs. Hard: three at once
help-clues =
    `/bridge clues [length] [grade]` shows clues from which the whole path follows. You never have to guess.
    - **Easy** takes one clue at a time, **medium** two together, and **hard** three.
    - A clue covers a span of steps, both ends included. In `UUDU` there are three U, the row changes twice, and the longest stretch in one row is 2.
    - Step with the buttons, or several at once: `/bridge move UUD`.
    - **Hint** explains the next deduction, and a fall explains that step. A star marks a panel that is known to hold.
    - Pencil in what you have worked out with the menus, or `/bridge move 5U 7D` (`5-` rubs out). **Walk** then takes those steps.
    - Quitting shows the answer, except of today's daily.
    .title = Clue bridge

error-too-many-steps = You entered { $given } steps, but the bridge has only { $left } more.
error-no-such-step = There is no step { $step }. Pencil in a step from 1 to { $length }, like 2U.
error-step-is-known = Step { $step } is known to be { $row }, so it takes no pencil mark.
error-nothing-to-hint = There is nothing to hint at now: either you have fallen, or every step is known.
error-too-short-for-grade = A bridge of grade { WORD($grade) } needs at least { $shortest } steps. Choose a longer one, or an easier grade.
error-already-shared = You have shared this result already.
