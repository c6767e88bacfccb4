# Puzzles against the clock.

command-puzzle-rush = rush
    .about = Solve as many puzzles as you can in three minutes
command-puzzle-race = race
    .about = Race this channel through the same puzzles
help-rush =
    - `/puzzle rush` gives you three minutes of puzzles that get harder. A wrong move is a miss, and the third miss ends it. Your best score is kept.
    - `/puzzle race` opens a race for up to 20 people in a channel. The host starts it, and everyone presses **Play** for the same puzzles, in private.
    - Most solved wins, then fewest missed, then whoever got there first.
    - There are no hints, and your puzzle rating does not change. `/puzzle status` shows your board again.
    - Afterwards, **Replay misses** brings back the puzzles that you missed, with no clock.
    .title = Puzzle rush and race
stats-rushes = Best puzzle rush: { $best_rush } · races won: { $races_won } of { $races }

rush-title =
    { $mode ->
        [race] Puzzle race
       *[rush] Puzzle rush
    }
rush-rules = Solve as many as you can in { $minutes } minutes. { $misses } misses and you are out.
rush-score = ✅ { $solved } · ❌ { $missed }/{ $misses }
rush-progress = { $score } · ends { $ends }
rush-right = ✅ { $move } is right. Keep going.
rush-solved = 🎉 { $move }! Solved.
rush-wrong = ❌ { $move } was not the move.
rush-answered = ❌ { $move } was not the move: it was { $answer }.
rush-stop = Stop
rush-over = Finished, with **{ $solved }** solved.
rush-new-best = 🏆 That is your best yet.
rush-best = Your best: { $best }
rush-leaders = Best in this server: { $leaders }
rush-replay = Replay misses
rush-again = Rush again

race-lobby =
    Racers ({ $count }): { $people }
    { $host } starts the race. The lobby closes { $ends }.
race-running = 🏁 Go! Press **Play** for your puzzles. The race ends { $ends }.
race-play = Play
race-others-go-on = The others are still racing. The result will be posted in the channel.
race-won = 🏆 { $player } wins!
race-over = The race is over.
race-cancelled = The race was called off.
race-again = New race

error-no-puzzle-run = That rush or race is not yours, or ended long ago. Start one with /puzzle rush.
error-puzzle-run-is-open =
    { $mode ->
        [lobby] You are waiting for a puzzle race to start. Press Leave there first.
        [race] You are in a puzzle race. Finish it or press Stop first; /puzzle status shows your board.
       *[rush] You are in a puzzle rush. Finish it or press Stop first; /puzzle status shows your board.
    }
error-puzzle-race-is-over = That race is over. Open another with /puzzle race.
error-puzzle-race-is-full = This race has { $most } racers, which is the most. Open another in a different channel or a thread.
error-puzzle-race-has-started = The race has started. Press Play on its newest message.
error-puzzle-race-host-only = Only the race's host, or someone with Manage Messages, can start it.
error-not-in-puzzle-race = You are not in this race. Press Join to take part.
error-puzzle-race-needs-channel = A race needs a channel in which the bot can post its scores. Try another channel, or play alone with /puzzle rush.
