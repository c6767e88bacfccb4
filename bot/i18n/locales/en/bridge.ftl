# The game. The Korean start line, result and length error are fixed by the requirements.

bridge-start = Let's cross the bridge.
bridge-ask-length = Enter the length of the bridge (3-20).
bridge-ask-length-command = Enter the length again, like /bridge start 5.
bridge-ask-length-menu = How long should the bridge be? Pick a length below, or take a step to keep this one.
bridge-length-menu = Bridge length (3–20)
bridge-length = { $length } steps
bridge-ask-step = Choose your next step. (up: U, down: D)
bridge-ask-retry = Try the same bridge again? (retry: R, quit: Q)
bridge-letter-U = U · Up
bridge-letter-D = D · Down
bridge-letter-R = R · Retry
bridge-letter-Q = Q · Quit
bridge-progress = -# { $position } of { $length } steps · attempt { $attempt }
bridge-fell-at = You fell at step { $step }.
bridge-result = Final result
bridge-success = Result: success
bridge-failure = Result: failure
bridge-attempts = Total attempts: { $attempts }
bridge-back = Retry from step { $step }
bridge-gave-way = -# Left idle, it made way for a new bridge.
bridge-quit = Quit
bridge-again = New bridge
bridge-quit-streak = Give up on this daily bridge? You cannot try it again, and your streak ends.
bridge-quit-duel = Resign this duel? It counts as a loss.
bridge-quit-others = This is someone else's bridge. End it for them?

# A daily of format 1, which has no clues.

bridge-daily-start = Today's bridge is the same for the whole server. Remember your way: after a retry, the map is hidden.
bridge-from-memory = -# The map is hidden now. Cross from memory.

# The party.

party-lobby-classic =
    {"**"}Party bridge** · { $length } steps · host { $host }
    At each step everyone picks a row in secret. The fewest falls win.
party-joined =
    Joined: { $players }
    -# Closes { $deadline } unless the host starts it.
party-closed = This party closed before it started: its host left, or it waited too long.
party-fell = { $player } fell and is out.
party-timed-out = { $player } ran out of time and is out.
party-progress = -# { $position } of { $length } steps · still in: { $players }
party-turn = { $player }, it is your step. Time runs out { $deadline }.
party-won = 🎉 The far side is reached. Winners: { $players }
party-lost = Nobody is left. The bridge wins.
party-stopped = The party was stopped. Nobody wins.
classic-title = **Party bridge** · { $length } steps
classic-ask = **Step { $step }.** Everyone, pick a row. Time runs out { $deadline }.
classic-picked = Your pick is in.
classic-fell = At step { $step }, { $row } held. Fell: { $players }
classic-fell-counted =
    At step { $step }, { $row } held. { $count ->
        [0] Nobody fell.
       *[other] { $count } players fell.
    }
classic-falls =
    { $falls ->
        [0] No falls
        [1] 1 fall
       *[other] { $falls } falls
    }: { $players }
classic-out = -# Out of time: { $players }
classic-won = 🎉 The far side is reached. Winners, with the fewest falls: { $players }
word-classic = Classic

# Errors.

error-invalid-length = The bridge length must be a number from 3 to 20.
error-not-a-direction = A step must be U (up) or D (down).
error-not-retry-or-quit = After a fall, enter R (retry) or Q (quit).
error-needs-capital = Enter the capital letter { $letter } instead of "{ $typed }".
error-no-bridge = No bridge is in play here. Start one with /bridge start.
error-bridge-is-live = A bridge is already in play in this channel. Go on with it, or end it with /bridge quit.
error-bridge-is-over = That bridge is over. Start a new one with /bridge start.
error-unreadable-bridge = Bridge #{ $id } is damaged and has been set aside. You can start a new one.
error-length-is-fixed = The length cannot change after the first step.
error-nothing-to-retry = You can retry only after a fall, and not in a party.
error-party-has-started = This party has started. Join the next one.
error-party-not-started = The party has not started. Press Join, then wait for the host to press Start.
error-party-is-full = This party is full at { $most } players. Open another in a different channel.
error-already-joined = You have joined already. Wait for the host to start.
error-not-joined = You are not in this party. Press Join to take part.
error-host-only = Only the party's host, or someone with Manage Messages, can do that.
error-not-your-step = It is not your step. Only the player who was named can move.
error-step-too-late = Your minute is up, so the turn is passing on.
error-party-too-small = This party needs at least { $least } players. Wait for more to press Join.
error-not-playing = You are not playing on this bridge. Join the next one, or start your own in another channel.
error-not-your-bridge = This is someone else's bridge, so it is theirs to quit. You may step on it, or start a new one once it has stood idle for { $minutes } more min.
error-quit-needs-confirming = Quitting this bridge has to be confirmed. Use /bridge quit.
