# The browser board's own words. The page fills in variables itself, so none may select or take a particle.

# The frame and its settings.

page-games = 게임
page-puzzles = 퍼즐
page-rush = 퍼즐 러시
page-settings = 설정
page-close = 닫기
page-sound = 소리
page-on = { word-on }
page-off = { word-off }
page-appearance = 화면
page-automatic = { word-auto }
page-light = 밝게
page-dark = 어둡게
page-board-theme = 보드 테마
page-sign-out = 로그아웃
page-still-signed-in = 연결이 끊겨 로그아웃하지 못했습니다.
page-reconnecting = 다시 연결하는 중…

# In place of a board.

page-signed-out = 로그인되어 있지 않습니다
page-link-used = 이미 사용했거나 만료된 링크입니다
page-how-to-sign-in = Discord에서 /보드 명령어를 쓰거나 게임 아래의 보드 열기 버튼을 눌러 새 링크를 받아 주세요.
page-replaced = 다른 곳에서 열려 있습니다
page-too-many-pages = 열린 페이지가 너무 많아 이 페이지의 연결을 끊었습니다.
page-use-here = 여기서 계속하기
page-cannot-open = 열 수 없습니다

# The board.

page-board = 체스 보드입니다. 포지션을 들으려면 수 입력란에 ?를 입력하세요.
page-side-white = { word-white }
page-side-black = { word-black }
page-piece-pawn = { word-pawn }
page-piece-knight = { word-knight }
page-piece-bishop = { word-bishop }
page-piece-rook = { word-rook }
page-piece-queen = { word-queen }
page-piece-king = { word-king }
page-promote-to = 승격할 기물
page-pocket = 포켓
page-here = 접속 중
page-checks = 체크 { $count }/3
page-days-hours = { $days }일 { $hours }시간
page-moves = 기보
page-flip = { button-flip }
page-first = 처음
page-previous = 이전 수
page-next = 다음 수
page-last = 마지막 수
page-start-position = 시작 포지션
page-type-move = 수 입력
page-type-move-label = 둘 수 (예: e4, Nf3)
page-describe = 포지션 설명
page-position = 포지션

# A game.

page-your-turn = 둘 차례
page-not-your-turn = 아직 차례가 아닙니다.
page-first-move = 첫 수를 둘 때까지 남은 시간
page-low-time = 시간이 얼마 남지 않았습니다.
page-premove-set = 프리무브: { $move }
page-watching = { $count }명 관전 중
page-act-draw = { button-draw }
page-act-undo = { button-undo }
page-act-resign = { button-resign }
page-act-abort = { button-abort }
page-act-rematch = { button-rematch }
page-act-hint = { button-hint }
page-act-resume = { button-resume }
page-ask-resign = 기권할까요?
page-accept = { button-accept }
page-decline = { button-decline }
page-cancel = { button-cancel }
page-think-again = { button-think-again }
page-play-anyway = { button-play-anyway }

# A review.

page-review = { button-review }
page-reviewing = 게임을 복기하는 중…
page-graph = 수마다 백이 이길 확률
page-accuracy = 정확도
page-moments = 주요 장면: { $count }개
page-no-moments = 양쪽 모두 실수가 없었습니다.
page-next-moment = 다음 장면
page-back-to-game = 게임
page-try-again = { button-try-again }
page-show-answer = { button-show-answer }
page-find-better-white = { $move } 대신 백이 둘 더 좋은 수를 찾아 주세요.
page-find-better-black = { $move } 대신 흑이 둘 더 좋은 수를 찾아 주세요.

# Puzzles and rush.

page-puzzles-about = 실력에 맞는 전술 문제와 레이팅
page-rush-about = 제한 시간 안에 최대한 많이 풀기
page-find-move = 최선의 수를 찾아 주세요.
page-solve-as-white = 백으로 둡니다
page-solve-as-black = 흑으로 둡니다
page-rating = 레이팅
page-streak = 연속 기록
page-puzzle-theme = 주제
page-any-theme = 모든 주제
page-daily = 오늘의 퍼즐
page-next-puzzle = { button-next }
page-solved = 정답
page-missed = 오답
page-best = 최고 기록
page-best-score = 최고 기록: { $count }
page-start = 시작
page-stop = 그만하기
page-play-again = 다시 도전

# A tournament.

page-tournament = 대회
page-standings = 순위
page-boards = 대진
page-player = 참가자
page-points = 점수
page-playing = 진행 중
page-no-players = 아직 참가자가 없습니다.
page-starts-in = 시작까지
page-ends-in = 종료까지

# The home page.

page-your-games = 진행 중인 게임
page-no-games = 진행 중인 게임이 없습니다. Discord에서 /체스 시작 명령어로 게임을 시작하면 여기에 나타납니다.
page-challenges = 대국 신청
page-withdraw = { button-withdraw }
page-tournaments = 대회
page-practice = 연습
page-watch = 관전
page-recent = 끝난 게임
page-new-game = { button-new-game }
page-opponent = 상대
page-two-players = 한 화면에서 둘이 두기
page-rules = 규칙
page-side = 진영
page-random = { word-random }
