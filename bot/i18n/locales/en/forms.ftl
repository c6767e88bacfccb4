# Forms, and the values that options suggest.

form-is-ready = The form is ready.
button-open-form = Open the form
button-edit-form = Edit and try again

clock-for-the-game = { $minutes } min each{ $increment ->
        [0] {""}
       *[other] , plus { $increment } s a move
    }
clock-hours-a-move = { $hours ->
        [one] 1 hour
       *[other] { $hours } hours
    } for every move
clock-days-a-move = { $days ->
        [one] 1 day
       *[other] { $days } days
    } for every move

button-open-thread = Open that thread

button-type-move = Type a move
form-move = Your move
    .hint = In any usual way: e4, Nf3, O-O, or two squares like b2 b3
    .several = One move or several, like e4 e5 Nf3

command-chess-new = new
    .about = Set up a game in a form: a friend or the computer, the clock and the rules
form-new-game = New chess game
form-opponent = Opponent
    .hint = Pick nobody, and whoever accepts first plays you.
form-level = The computer's level
    .instead = Or play the computer
form-clock = Clock
    .none = No clock
form-color = Your side
form-rules = Rules
    .rated = Standard, rated
    .rated-means = Against a person, with no undo. With no clock, 3 days for every move

button-paste = Paste a game
form-pgn = The game, as PGN or bare moves
    .hint = A box holds { $size } characters. A longer game goes on in the next.
    .more = The rest, if it did not fit
form-side = The side that you played
error-paste-was-cut =
    A box holds { $size } characters and the last one that you used is full, so the text was probably cut off.
    Paste the rest into the next box, or attach the game to the command as a file.
