# Forms, and the values that options suggest.

form-is-ready = 입력 창이 준비되었습니다.
button-open-form = 입력 창 열기
button-edit-form = 고쳐서 다시 입력

clock-for-the-game = 각자 { $minutes }분{ $increment ->
        [0] {""}
       *[other] , 한 수마다 { $increment }초 추가
    }
clock-hours-a-move = 한 수에 { $hours }시간
clock-days-a-move = 한 수에 { $days }일

button-open-thread = 스레드 열기
