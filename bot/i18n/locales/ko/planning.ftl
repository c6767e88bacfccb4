# A tournament's plan.

plan-clock = 제한 시간 { $clock }
plan-limit =
    { $rating ->
        [0]
            { $limit ->
                [min_rating] 레이팅 하한 없음
               *[max_rating] 레이팅 상한 없음
            }
       *[other]
            { $limit ->
                [min_rating] 레이팅 { $rating } 이상
               *[max_rating] 레이팅 { $rating } 이하
            }
    }
plan-pause =
    라운드 사이 휴식 { $unit ->
        [none] 없음
        [days] { $count }일
        [hours] { $count }시간
        [minutes] { $count }분
       *[seconds] { $count }초
    }
plan-pause-manual = 라운드마다 주최자가 시작
