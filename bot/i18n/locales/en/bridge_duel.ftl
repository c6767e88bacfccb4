# The bridge duel.

duel-challenge =
    🌉 { $invited }, { $player } challenges you to a bridge duel of { $length } steps.
    You each build the other's bridge in secret, then race to find your way across.
    -# Expires { $deadline }.
duel-title = **Bridge duel** · { $length } steps
duel-legend = -# The numbers are the panels that held in each round.
duel-computer = Computer ({ WORD($grade) })
duel-ask-build = Build your rival's bridge, in private. Time runs out { $deadline }.
duel-ask-cross = Round { $round }: submit a whole path. Time runs out { $deadline }.
duel-ask-path = Enter a whole path: { $length } letters, each U or D.
duel-button-build = Build
duel-button-cross = Set my path
duel-button-submit = Submit
duel-button-shuffle = Shuffle
duel-button-rematch = Rematch
duel-button-paths = See my paths
duel-pad-build = **Build the bridge** that { $rival } must cross.
duel-pad-cross = **Round { $round }.** Set a whole path. You will learn how many of its panels hold, but not which.
duel-pad-help = -# Tap a step to change its row, then submit; or type `/bridge move { $path }`. Time runs out { $deadline }.
duel-sent = You submitted `{ $path }`. Waiting for { $rival }, whose time runs out { $deadline }.
duel-rival-held = Panels that held for { $rival }: { $counts }
duel-answer = The safe path was { $path }.
duel-won-crossed = { $winner } crossed first, in round { $round }.
duel-won-resigned = { $loser } resigned, so { $winner } wins.
duel-won-timed-out = { $loser } ran out of time, so { $winner } wins.
duel-drawn-crossed = Both crossed in round { $round }. It is a draw.
duel-drawn-out-of-rounds = Nobody crossed in { $most } rounds. It is a draw.
duel-called-off = The duel was called off, with no result.
duel-expired = The challenge was not answered in time.
duel-inbox-lobby-yours = ⚔️ **Challenges you to a bridge duel**
duel-inbox-lobby-theirs = ⏳ You asked for a bridge duel
duel-inbox-live-yours = 🟢 **Your path**
duel-inbox-live-theirs = ⏳ Their path
stats-duels =
    { $whom ->
        [computer] Bridge duels with the computer
       *[people] Bridge duels with people
    }: { $wins } won, { $draws } drawn, { $losses } lost

# In the terminal.

duel-start = Let's duel. You and the computer each build the other's bridge, and the first across wins.
duel-ask-length = Enter the length of the bridges (3-20), or nothing for 8.
duel-prompt-build = Build the computer's bridge: { $length } letters, each U or D. (quit: Q)
duel-prompt-cross = Round { $round }. Enter a whole path of { $length } letters, to learn how many panels hold. (quit: Q)
duel-computer-held = Panels that held for the computer: { $counts }
duel-player = Player

command-bridge-duel = duel
    .about = Build each other's bridge, and race to find the way across
command-bridge-duel-opponent = opponent
    .about = The person to challenge; with none, you play the computer
command-bridge-duel-grade = grade
    .about = How well the computer plays; medium unless told
help-duel =
    `/bridge duel opponent:@friend` challenges a friend. With no opponent you play the computer, at the `grade` you choose.
    - Each of you secretly builds the other's bridge, of 8 steps unless you give a `length`.
    - In each round both submit a whole path, and learn only how many of its panels hold. Use the private buttons, or `/bridge move UUDDUDUD`.
    - The first whose panels all hold wins. In the same round, it is a draw.
    - A round lasts 3 minutes, or 10 against the computer. Whoever misses one loses.
    `/games` lists your duels, and `/stats` your record.
    .title = Bridge duel

error-cannot-duel-bots = Other bots cannot duel. Pick a person, or leave the opponent out to play the computer.
error-duel-with-self = You cannot duel yourself. Pick someone else, or leave the opponent out to play the computer.
error-duel-not-accepted = The duel has not been accepted yet.
error-duel-is-not-yours-to-accept = This challenge is for someone else. Make your own with /bridge duel.
error-duel-rival-is-gone = Your rival has erased their data, so there is no rematch. Start a new duel with /bridge duel.
error-grade-is-for-computer = A grade is for the computer. Leave out either the grade or the opponent.
error-wrong-path-length = This bridge has { $length } steps, and you entered { $given }.
error-already-submitted = You have submitted already. Wait for your rival.
