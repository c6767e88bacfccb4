# A study's board.

study-name = 연구 #{ $study }
study-owner = 방장 { $owner } 님
study-movers =
    { $movers ->
        [owner] 방장만 둘 수 있음
        [invited] 방장과 초대받은 사람만 둘 수 있음
       *[everyone] 누구나 둘 수 있음
    }
study-how = -# 아래에서 수를 고르거나 `/연구 이동 e4 e5 Nf3`처럼 여러 수를 한 번에 입력하세요. 앞선 수로 돌아가 다르게 두면 변화수가 됩니다.
study-ended = 연구를 마쳤습니다. 내용은 저장되어 있습니다.
study-resumed = 연구를 이어 갑니다.
study-browsing = -# 혼자 둘러보는 중입니다. 함께 보는 보드는 움직이지 않습니다.
study-line =
    { $kind ->
        [ahead] 시작 포지션입니다. 다음 수순: { $moves }
        [variation] 변화수: { $moves }
       *[main] 메인 라인: { $moves }
    }
study-instead = 이 수 대신: { $lines }
study-branches = 여기서 갈리는 변화수: { $lines }
study-engine = Stockfish 분석 (+는 백 우세, #은 메이트):
study-state =
    { $state ->
        [live] 진행 중
       *[over] 종료
    } · { $day }
study-menu-places = 다른 수나 변화수로 가기…
study-place-engine = 이 엔진 수순을 연구에 추가
study-place-back = 메인 라인으로 돌아가기
study-place-branch = 여기서 갈리는 변화수
study-place-instead = 이 수 대신 두는 수
study-place-fork = 변화수 있음
study-place-comment = 주석 있음
study-button-evaluate = 엔진 분석
study-button-more = 더 보기…
study-button-look = 혼자 둘러보기
study-button-export = PGN 내보내기
study-button-end = 연구 종료
study-button-promote = 변화수 한 단계 올리기
study-button-make-main = 메인 라인으로 지정
study-button-delete = 수 삭제
study-button-clear-arrows = 화살표 지우기
study-button-clear-comments = 주석 지우기

# Its private messages.

study-start-position = 시작 포지션
study-guests = 초대받은 사람: { $people }
study-tools-how = -# 보드에 표시된 수에 `/연구 주석`으로 설명을 달고 `/연구 화살표 e2e4 d5`로 화살표를 그릴 수 있습니다.
study-ask-delete =
    { $count ->
        [0] **{ $move }** 수를 삭제할까요?
       *[other] **{ $move }** 수와 그 뒤의 { $count }반수를 삭제할까요?
    } 주석과 화살표도 함께 지워지며 복구할 수 없습니다.
study-ask-pick = 어떤 수를 둘까요?
study-ask-moves = 둘 수를 입력해 주세요. 여러 수도 됩니다. 예: /연구 이동 e4 e5 Nf3
study-stumbled = 문제가 된 수는 { $move }입니다. 입력한 수는 하나도 두지 않았습니다.
study-exported = #{ $study } 연구의 PGN 파일입니다. 변화수, 주석, 평가 기호, 화살표가 모두 들어 있습니다.
study-menu-marks = 이 수에 평가 기호 달기…
study-unmark = 이 기호 지우기
study-mark-1 = 좋은 수
study-mark-2 = 실수
study-mark-3 = 탁월한 수
study-mark-4 = 블런더
study-mark-5 = 흥미로운 수
study-mark-6 = 의문수
study-mark-7 = 유일한 수
study-mark-10 = 대등한 포지션
study-mark-13 = 형세 불분명
study-mark-14 = 백이 조금 유리
study-mark-15 = 흑이 조금 유리
study-mark-16 = 백이 유리
study-mark-17 = 흑이 유리
study-mark-18 = 백의 승세
study-mark-19 = 흑의 승세
study-mark-146 = 신수
word-invited = 방장과 초대받은 사람
word-owner = 방장만
word-green = 초록
word-red = 빨강
word-blue = 파랑
word-yellow = 노랑

# Errors.

error-no-study = 이 채널에서 연구를 찾지 못했습니다. /연구 시작 명령어로 새로 열거나 /연구 보기 명령어에서 저장된 연구를 골라 주세요.
error-study-is-over = #{ $id } 연구는 이미 끝났습니다. 방장이 /연구 보기 명령어에서 이어하기를 누르거나, /연구 시작 명령어로 새로 열어 주세요.
error-unreadable-study = #{ $id } 연구의 데이터가 손상되어 열 수 없습니다. /연구 시작 명령어로 새로 열어 주세요.
error-study-is-live =
    이 채널에는 진행 중인 연구가 있습니다. /연구 보기 명령어로 볼 수 있습니다.
    방장이나 관리자가 종료하거나 { $hours }시간 더 아무도 쓰지 않으면 새로 열 수 있습니다. 지금 열려면 스레드에서 시작해 주세요.
error-study-leader-only = 연구는 방장이나 관리자만 종료하거나 다시 열 수 있습니다. 새 연구는 다른 채널이나 스레드에서 시작해 주세요.
error-study-owner-only = 누가 둘 수 있는지는 방장만 정할 수 있습니다. 방장에게 요청해 주세요.
error-not-a-mover = 방장이 허용한 사람만 이 연구를 바꿀 수 있습니다. 방장에게 /연구 권한 명령어로 초대해 달라고 요청해 주세요. 둘러보기, 엔진 분석, 내보내기는 지금도 할 수 있습니다.
error-too-many-guests = 연구에는 { $limit }명까지 초대할 수 있습니다. 초대한 사람을 다시 골라 빼거나 모두에게 허용해 주세요.
error-bots-do-not-study = 봇은 초대할 수 없습니다. 사람을 골라 주세요.
error-one-source-only = fen, pgn, 파일, 게임 옵션 중 하나만 넣어 주세요. 규칙 옵션은 단독으로 쓰거나 fen 옵션과 함께 쓸 수 있습니다.
error-study-of-unfinished-game = #{ $id } 게임은 사람끼리 두는 중입니다. 끝난 뒤에 연구하거나 다른 게임을 골라 주세요.
error-study-too-large =
    { $what ->
        [moves] 연구 하나에는 { $limit }반수까지 담을 수 있습니다.
        [line] 수순 하나는 { $limit }반수까지 이어질 수 있습니다.
        [depth] 변화수 안의 변화수는 { $limit }단계까지 만들 수 있습니다.
        [comments] 연구 하나에는 주석을 { $limit }개까지 달 수 있습니다.
       *[text] 연구 하나의 주석은 모두 합쳐 { $limit }자까지 쓸 수 있습니다.
    }
    일부를 지우거나 연구를 둘로 나눠 주세요.
error-study-text-too-long = 한 번에 { $limit }자까지 입력할 수 있습니다. 나눠서 입력해 주세요.
error-no-move-here = 보드가 시작 포지션에 있습니다. 먼저 수를 하나 골라 주세요.
error-no-such-move-number = 지금 수순에는 { $number } 자리가 없습니다. 보드의 포지션에서 두려면 번호를 빼고 입력해 주세요.
error-already-main-line = 이미 메인 라인에 있는 수입니다. 올릴 변화수를 먼저 골라 주세요.
error-no-comment-of-yours = 이 수에는 직접 단 주석이 없어 지울 것이 없습니다. 주석을 달려면 내용 옵션을 입력해 주세요.
error-others-work = 다른 사람이 둔 수나 주석까지 지워지므로 삭제할 수 없습니다. 방장에게 요청해 주세요.
error-arrow-unreadable =
    그릴 수 없는 입력입니다: { $text }
    화살표는 두 칸(e2e4)이나 둘 수 있는 수(Nf3)로, 동그라미는 한 칸(d5)으로 입력해 주세요.
error-too-many-arrows = 한 포지션에는 화살표와 동그라미를 { $limit }개까지 그릴 수 있습니다. /연구 화살표 명령어를 옵션 없이 쓰면 모두 지워집니다.
error-nothing-to-evaluate = 게임이 끝난 포지션입니다. 이전 수로 돌아가서 분석해 주세요.
error-evaluation-needs-standard-rules = Stockfish는 { WORD($rules) } 규칙을 분석하지 못합니다. 표준이나 체스960 연구에서 사용해 주세요.

# Commands and help.

command-study = 연구
    .about = 함께 쓰는 분석 보드
command-study-start = 시작
    .about = 함께 쓰는 분석 보드를 엽니다. 포지션, PGN, 게임에서 시작할 수도 있습니다
command-study-start-game = 게임
    .about = 연구할 게임
command-study-move = 이동
    .about = 한 수나 여러 수를 둡니다. 다른 수를 두면 변화수가 됩니다
command-study-move-moves = 수순
    .about = 예: Nf3, e4 e5 Nf3. 2... d6처럼 번호를 붙이면 그 자리에서 갈라집니다
command-study-comment = 주석
    .about = 보드에 표시된 수에 주석을 답니다
command-study-comment-text = 내용
    .about = 주석 내용. 비워 두면 이 수에 마지막으로 단 본인의 주석을 지웁니다
command-study-arrow = 화살표
    .about = 보드에 화살표와 동그라미를 그립니다
command-study-arrow-squares = 칸
    .about = 화살표는 e2e4, 동그라미는 d5. 다시 입력하면 지우고, 비워 두면 모두 지웁니다
command-study-arrow-color = 색
    .about = 비워 두면 초록
command-study-evaluate = 분석
    .about = 엔진이 추천하는 수순 세 가지를 봅니다
command-study-show = 보기
    .about = 보드를 다시 띄우거나 저장된 연구를 엽니다
command-study-allow = 권한
    .about = 연구에서 누가 둘 수 있는지 정합니다
command-study-allow-player = 대상
    .about = 초대할 사람. 이미 초대한 사람을 고르면 초대를 취소합니다
command-study-export = 내보내기
    .about = 연구를 PGN으로, 포지션을 FEN으로 받습니다
command-study-end = 종료
    .about = 연구를 마칩니다. 내용은 저장됩니다
option-movers = 허용
    .about = 수를 두고 주석과 화살표를 달 수 있는 사람
option-study = 연구
    .about = 대상 연구. 비워 두면 이 채널의 최근 연구
help-study =
    `/연구 시작`으로 함께 분석할 보드를 엽니다. `fen`, `pgn`, `파일`, `게임`에서 시작할 수도 있습니다.
    - 메뉴에서 수를 고르거나 `/연구 이동 e4 e5 Nf3`처럼 여러 수를 입력합니다. 앞선 수로 돌아가 다르게 두거나 `/연구 이동 1... c5`처럼 번호를 붙이면 변화수가 됩니다.
    - `/연구 주석`과 `/연구 화살표 e2e4 d5`로 설명을 답니다. **더 보기**에서 평가 기호를 달고, 메인 라인을 바꾸고, 수를 삭제합니다.
    - `/연구 분석`으로 엔진의 수순을 봅니다. 사람끼리 두고 있는 게임에 최근 나온 포지션은 분석하지 않습니다.
    - 방장은 `/연구 권한`으로 누가 둘 수 있는지 정합니다. 다른 사람은 혼자 둘러볼 수 있습니다.
    - `/연구 내보내기`로 모든 내용을 PGN에 담아 받습니다. `/연구 종료`는 방장과 관리자만 쓸 수 있고, 저장된 연구는 `/연구 보기`로 찾습니다.
    .title = 연구
