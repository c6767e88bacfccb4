# A study's board.

study-name = Study #{ $study }
study-owner = by { $owner }
study-movers =
    { $movers ->
        [owner] Only the owner moves
        [invited] The owner and guests move
       *[everyone] Anyone may move
    }
study-how = -# Pick a move below, or type several: `/study move e4 e5 Nf3`. Go back and play another to make a variation.
study-ended = The study has ended. It stays saved.
study-resumed = The study goes on.
study-browsing = -# You are browsing alone. The shared board stays where it is.
study-line =
    { $kind ->
        [ahead] Starting position. Next: { $moves }
        [variation] Variation: { $moves }
       *[main] Main line: { $moves }
    }
study-instead = Instead of this move: { $lines }
study-branches = Also from here: { $lines }
study-engine = Stockfish (+ is good for White, # is mate):
study-state =
    { $state ->
        [live] open
       *[over] ended
    } · { $day }
study-menu-places = Go to a move or variation…
study-place-engine = Add this engine line
study-place-back = Back to the main line
study-place-branch = A variation from here
study-place-instead = Instead of this move
study-place-fork = Has variations
study-place-comment = Has a comment
study-button-evaluate = Evaluate
study-button-more = More…
study-button-look = Browse alone
study-button-export = Export PGN
study-button-end = End study
study-button-promote = Promote variation
study-button-make-main = Make main line
study-button-delete = Delete move
study-button-clear-arrows = Clear arrows
study-button-clear-comments = Clear comments

# Its private messages.

study-start-position = Starting position
study-guests = Guests: { $people }
study-tools-how = -# `/study comment` writes on the board's move, and `/study arrow e2e4 d5` draws on it.
study-ask-delete =
    { $count ->
        [0] Delete **{ $move }**?
        [one] Delete **{ $move }** and the move after it?
       *[other] Delete **{ $move }** and the { $count } moves after it?
    } Comments and arrows go too, and this cannot be undone.
study-ask-pick = Which move?
study-ask-moves = Enter one move or several, like /study move e4 e5 Nf3.
study-stumbled = That was at { $move }. None of the moves was played.
study-exported = Here is study #{ $study } as PGN, with its variations, comments, marks and arrows.
study-menu-marks = Mark this move…
study-unmark = Remove this mark
study-mark-1 = Good move
study-mark-2 = Mistake
study-mark-3 = Brilliant move
study-mark-4 = Blunder
study-mark-5 = Interesting move
study-mark-6 = Dubious move
study-mark-7 = Only move
study-mark-10 = Equal position
study-mark-13 = Unclear position
study-mark-14 = White is slightly better
study-mark-15 = Black is slightly better
study-mark-16 = White is better
study-mark-17 = Black is better
study-mark-18 = White is winning
study-mark-19 = Black is winning
study-mark-146 = Novelty
word-invited = The owner and guests
word-owner = Only the owner
word-green = Green
word-red = Red
word-blue = Blue
word-yellow = Yellow

# Errors.

error-no-study = There is no such study in this channel. Begin one with /study start, or pick a saved one with /study show.
error-study-is-over = Study #{ $id } has ended. Its owner can press Resume under /study show, or you can begin another with /study start.
error-unreadable-study = Study #{ $id } is damaged, and has been set aside. Begin another with /study start.
error-study-is-live =
    This channel has a study already; /study show brings it up.
    Its owner or a moderator can end it with /study end, or you can start yours in a thread.
    If nobody uses it for another { $hours } h, anyone can start a new one here.
error-study-leader-only = Only the study's owner or a moderator can end or resume it. You can start your own in another channel or a thread.
error-study-owner-only = Only the study's owner chooses who may move. Ask them to use /study allow.
error-not-a-mover = The owner has limited who may change this study. Ask them for /study allow. You can still browse, evaluate and export it.
error-too-many-guests = A study has at most { $limit } guests. Name one again to remove them, or let everyone move.
error-bots-do-not-study = A bot cannot be a guest. Pick a person.
error-one-source-only = Give only one of fen, pgn, file and game. The rules option goes with fen, or alone.
error-study-of-unfinished-game = Game #{ $id } is between two people and is not over. Study it when it is, or pick another.
error-study-too-large =
    { $what ->
        [moves] A study holds at most { $limit } half-moves.
        [line] A line in a study has at most { $limit } half-moves.
        [depth] Variations go at most { $limit } deep.
        [comments] A study holds at most { $limit } comments.
       *[text] A study's comments hold at most { $limit } characters in all.
    }
    Remove something, or split it into two studies.
error-study-text-too-long = That is longer than { $limit } characters. Send it in parts.
error-no-move-here = The board is at the starting position. Go to a move first.
error-no-such-move-number = The line on the board does not reach move { $number } Leave the number out to play from the board's position.
error-already-main-line = That move is on the main line already. Go to a variation to promote it.
error-no-comment-of-yours = You have no comment on this move to remove. To write one, fill in the text option.
error-others-work = That would delete other people's moves or comments. Ask the study's owner to do it.
error-arrow-unreadable = I cannot draw "{ $text }". Give two squares for an arrow (e2e4), one for a ring (d5), or a legal move (Nf3).
error-too-many-arrows = A position holds at most { $limit } arrows and rings. /study arrow with no squares clears them.
error-nothing-to-evaluate = The game is over in this position. Go back a move to evaluate.
error-evaluation-needs-standard-rules = Stockfish does not know the rules of { WORD($rules) }. It evaluates Standard and Chess960 studies.

# Commands and help.

command-study = study
    .about = A shared analysis board
command-study-start = start
    .about = Open a shared analysis board: empty, or from a position, a PGN or a game
command-study-start-game = game
    .about = A game played here to start from
command-study-move = move
    .about = Play one move or several; a different move makes a variation
command-study-move-moves = moves
    .about = Like Nf3, or e4 e5 Nf3, or 2... d6 to branch at that move
command-study-comment = comment
    .about = Comment on the board's move
command-study-comment-text = text
    .about = Your comment; leave it out to take back your last one here
command-study-arrow = arrow
    .about = Draw arrows and rings on the board
command-study-arrow-squares = squares
    .about = e2e4 for an arrow, d5 for a ring; again to remove it; leave out to clear all
command-study-arrow-color = color
    .about = Green if left out
command-study-evaluate = evaluate
    .about = See the engine's three best lines
command-study-show = show
    .about = Bring the board up again, or open a saved study
command-study-allow = allow
    .about = Choose who may move in your study
command-study-allow-player = player
    .about = Someone to invite as a guest; name a guest to remove them
command-study-export = export
    .about = Get the study as PGN, or its position as FEN
command-study-end = end
    .about = End your study; it stays saved
option-movers = movers
    .about = Who may move, comment and draw
option-study = study
    .about = Which study; this channel's latest if left out
help-study =
    `/study start` opens a board for analysing together: empty, or from a `fen`, `pgn`, `file` or `game`.
    - Pick moves from the menus, or type several: `/study move e4 e5 Nf3`. Go back and play another move to make a variation, or give its number: `/study move 1... c5`.
    - `/study comment` and `/study arrow e2e4 d5` annotate the move on the board. **More…** marks, promotes and deletes it.
    - `/study evaluate` shows the engine's lines, but not for a recent position of a game that two people are still playing.
    - `/study allow` lets the owner choose who may move. Everyone else can browse in private.
    - `/study export` gives a PGN with everything in it. `/study end` is for the owner or a moderator, and `/study show` finds saved studies.
    .title = Studies
