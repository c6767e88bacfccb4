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
