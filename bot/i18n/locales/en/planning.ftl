# A tournament's plan.

plan-clock = clock { $clock }
plan-limit =
    { $rating ->
        [0]
            { $limit ->
                [min_rating] no lowest rating
               *[max_rating] no highest rating
            }
       *[other]
            { $limit ->
                [min_rating] ratings from { $rating }
               *[max_rating] ratings up to { $rating }
            }
    }
plan-pause =
    { $unit ->
        [none] no pause
        [days] { $count } d
        [hours] { $count } h
        [minutes] { $count } min
       *[seconds] { $count } s
    } between rounds
plan-pause-manual = the organiser starts each round
