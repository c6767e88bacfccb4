# Byes.

bye-granted = You have a half-point bye in round { $round } of **{ $name }**: you get ½ point and no game. The other rounds are not affected.
bye-taken-back = You will be paired in round { $round } of **{ $name }** after all.
bye-list = Half-point bye in round { $round }: { $players }
button-play-after-all = Play after all
error-byes-need-swiss = Only a Swiss has half-point byes. In this tournament, /tournament leave takes you out until you join again.
error-join-before-bye = You are not playing in this tournament. Use /tournament join first.
error-no-such-round = This tournament has no round after round { $last }. A bye is for one of its rounds that is not paired yet.
error-already-paired = The pairing for round { $round } is made, and stands. A bye can be changed only before its round is paired: enter a later round.
error-already-has-bye = That player already has a bye in round { $round }.
error-bye-needs-organiser = You can take { $most } byes in a tournament, each before its round is paired, and one in the last round only before the start. For any other, ask the organiser.

# Adding and replaying.

error-already-entered = That person is already playing in this tournament.
error-player-is-knocked-out = That player has been knocked out. Until the next round is paired, /tournament replay or /tournament result can change their match.
error-nothing-to-replay = That board's game has not begun, so there is nothing to replay.
error-player-has-left = One of the two has withdrawn or was removed. Bring them back with /tournament add first.
error-round-needed = Several rounds of this league are played at once. Add the round: it is in the call in the game's thread.

# A league.

league-progress = **League: everyone plays up to { $most } games at a time.** `/games` lists yours.

command-tournament-add = add
    .about = Enter someone in a tournament, or bring them back
command-tournament-add-player = player
    .about = Whom to add. Rating limits do not apply
command-tournament-replay = replay
    .about = Void a board's game or forfeit, and have it played again
command-tournament-replay-board = board
    .about = The board's number
command-tournament-replay-round = round
    .about = The latest unless told
command-tournament-bye = bye
    .about = Sit out a round of a Swiss for half a point
command-tournament-bye-player = player
    .about = For the organiser: who sits out. Left out, it is you
command-tournament-bye-round = round
    .about = The next unless told
