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

button-type-move = 직접 입력
form-move = 둘 수
    .hint = e4, Nf3, O-O처럼 적거나 b2 b3처럼 두 칸을 적어 주세요.
    .several = e4 e5 Nf3처럼 여러 수를 적어도 됩니다.

command-chess-new = 새게임
    .about = 입력 창에서 상대, 제한 시간, 규칙을 골라 게임을 시작합니다
form-new-game = 새 체스 게임
form-opponent = 상대
    .hint = 아무도 고르지 않으면 먼저 수락하는 사람과 둡니다.
form-level = 컴퓨터 레벨
    .instead = 또는 컴퓨터와 두기
form-clock = 제한 시간
    .none = 제한 없음
form-color = 진영
form-rules = 규칙
    .rated = 표준, 레이팅전
    .rated-means = 사람과 두며 무르기가 없습니다. 제한 시간을 고르지 않으면 한 수에 3일입니다

button-paste = 기보 붙여 넣기
form-pgn = 기보 (PGN 또는 수순)
    .hint = 입력란 하나에 { $size }자까지 들어갑니다. 더 길면 다음 입력란에 이어서 넣어 주세요.
    .more = 다 들어가지 않은 나머지
form-side = 직접 둔 진영
error-paste-was-cut =
    입력란 하나에 { $size }자까지만 들어가는데 마지막으로 쓴 입력란이 가득 차서, 기보가 잘린 것 같습니다.
    나머지를 다음 입력란에 붙여 넣거나, 명령어에 PGN 파일을 첨부해 주세요.
