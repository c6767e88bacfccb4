# The board's message.

chess-started = 체스 게임을 시작합니다.
chess-imported = 게임을 가져왔습니다.
chess-undone = 수를 물렀습니다.
chess-put-away = 게임을 저장하고 보관했습니다.
chess-resumed = 게임을 이어서 합니다.
chess-reminder = ⏰ 이번 수를 둘 시간이 얼마 남지 않았습니다.
chess-is-put-away = -# `/체스 이어하기`로 다시 둘 수 있습니다.
chess-how-to-move = -# 수 두기 버튼을 누르거나 `/체스 이동 e2 e4`, `/체스 이동 Nf3`처럼 입력하세요.
chess-ask-move = 둘 수를 입력해 주세요. 예: /체스 이동 b2 b3
chess-players = { $white } (백) 대 { $black } (흑)
chess-computer = 컴퓨터 { $level }
chess-level = 레벨 { $level } · { $name }
chess-the-channel = 이 채널
chess-rated = 레이팅전
chess-per-move = 한 수에 { $time }
chess-last-move = 마지막 수: { $move }
chess-turn = { WORD($side) } 차례입니다.
chess-turn-in-check = 체크! { WORD($side) } 차례입니다.
chess-thinking = -# 컴퓨터가 생각하는 중입니다…
chess-leads = { JOSA(WORD($side), "이/가") } { $by }점 앞서고 있습니다.
chess-level-scores = 동점입니다.
chess-clocks = ⏱ 백 { $white } · 흑 { $black }
chess-flag-falls = 마감: { $when }
chess-unstarted = -# 양쪽이 한 수씩 두기 전에는 두 대국자 모두 취소할 수 있습니다. 수를 두지 않으면 { $when } 취소됩니다.
chess-rating-change = { $player } 님의 레이팅: { $old } → { $new }
chess-hint = 추천하는 수는 { $move }입니다. ({ WORD($piece) }, { $squares })
ending-resignation =
    { $winner ->
        [white] 흑이 기권해 백이 이겼습니다.
       *[black] 백이 기권해 흑이 이겼습니다.
    }
ending-time = 시간이 다 되어 { JOSA(WORD($winner), "이/가") } 이겼습니다.
ending-time-draw = 시간이 다 되었지만 상대가 메이트할 수 없어 무승부입니다.
ending-agreement = 합의에 따라 무승부입니다.
ending-aborted = 양쪽이 한 수씩 두기 전에 대국이 취소되었습니다. 승패는 없습니다.
ending-imported =
    { $winner ->
        [none] 무승부로 끝난 게임입니다.
       *[other] { JOSA(WORD($winner), "이/가") } 이긴 게임입니다.
    }

# A game in a list.

chess-kind =
    { $mode ->
        [duel] 2인 대국
        [computer] 컴퓨터 레벨 { $level }
        [vote] 투표 체스
        [imported] 가져온 게임
       *[open] 자유 보드
    }
chess-state =
    { $state ->
        [live] 진행 중
        [away] 보관 중
       *[over] 취소됨
    }
chess-move-count = { $moves }수

# Questions.

chess-ask-new-or-saved = 이 채널에 저장된 게임이 있습니다. 새 게임을 시작할까요, 이어서 할까요? 새 게임을 시작해도 저장된 게임은 남습니다.
chess-ask-resign = 기권할까요? { WORD($side) }의 패배로 끝나며 되돌릴 수 없습니다.
chess-ask-abort = 아직 시계가 돌지 않아, 기권하면 승패 없이 대국이 취소됩니다. 계속할까요?
menu-ask-piece = 어느 기물을 움직일까요?
menu-ask-square = { $piece }: 어디로 둘까요?
menu-ask-promotion = { $square }에서 폰을 무엇으로 승격할까요?
menu-piece = 기물
menu-square = 칸
menu-board-piece = { $square } { WORD($piece) }
menu-pocket-piece = 손에 든 { WORD($piece) }

# Challenges and offers.

challenge-to = { $invited } 님, { $player } 님이 체스 대국을 신청했습니다.
challenge-to-anyone = { $player } 님이 체스 상대를 찾습니다. 먼저 수락한 사람과 둡니다.
challenge-side = { $player } 님이 { JOSA(WORD($side), "을/를") } 잡습니다.
challenge-expires = -# 신청은 { $when } 만료됩니다.
challenge-declined = 대국 신청이 거절되었습니다.
challenge-withdrawn = 대국 신청이 철회되었습니다.
challenge-expired = 대국 신청이 만료되었습니다.
challenge-ask-level = { $player } 님, 어느 레벨로 둘까요?
challenge-level-menu = 레벨
thread-name = 체스 대국 #{ $game }
thread-opened = { $thread }에서 대국을 시작했습니다.
offer-draw = { $receiver } 님, { $player } 님이 무승부를 제안했습니다.
offer-undo = { $receiver } 님, { $player } 님이 마지막 수를 무르고 싶어 합니다.
offer-end = { $receiver } 님, { $player } 님이 게임을 보관했다가 나중에 이어 두자고 합니다.
offer-resume = { $receiver } 님, { $player } 님이 #{ $game } 게임을 이어 두자고 합니다.
offer-kind =
    { $kind ->
        [draw] 무승부 제안을
        [undo] 무르기 요청을
        [end] 보관 요청을
       *[resume] 이어하기 요청을
    }
offer-accepted = { $player } 님이 { offer-kind } 수락했습니다.
offer-declined = { $player } 님이 { offer-kind } 거절했습니다.

# Vote chess.

vote-how = -# 누구나 한 표씩 낼 수 있습니다. 투표 버튼을 누르거나 `/체스 이동 e4`처럼 입력하세요.
vote-played = 채널이 고른 수: { $move }
vote-waiting = 첫 표가 들어오면 { $seconds }초 동안 투표합니다.
vote-closes = 투표 마감: { $when } · 지금까지 { $votes }표
vote-row = - `{ $move }` { $votes }표
vote-counted = { $move }에 투표했습니다. 다시 투표하면 바꿀 수 있습니다.

# Looking back.

history-empty = 아직 둔 수가 없습니다.
history-page = -# { $page }/{ $pages }쪽
replay-alt = 게임을 처음부터 보여 주는 움직이는 그림입니다. 마지막 국면은 다음과 같습니다.
replay-position = { $ply }/{ $plies }수
export-pgn = #{ $game } 게임의 PGN 파일입니다.
import-menu = 가져올 게임
import-ask-which = 이 파일에는 게임이 { $count }개 있습니다. 어느 게임을 가져올까요? 아래에서 고르거나 `번호` 옵션을 넣어 다시 가져와 주세요.
review-progress = 게임을 복기하는 중입니다… { $bar } { $done }/{ $total }
review-title = ### 복기 결과
review-accuracy = { WORD($side) }의 정확도: **{ $accuracy }%**
review-count =
    { $kind ->
        [inaccuracy] 부정확한 수: { $count }
        [mistake] 실수: { $count }
       *[blunder] 큰 실수: { $count }
    }
review-turning-points = 승부처입니다. 화살표가 더 나은 수입니다.
review-clean = 양쪽 모두 눈에 띄는 실수가 없었습니다.
review-turning-point = { $move } 이후 { WORD($side) }의 승률이 { $before }%에서 { $after }%로 떨어졌습니다. 더 나은 수는 { $better }입니다.
review-comment =
    { $kind ->
        [inaccuracy] 부정확한 수. 더 나은 수는 { $better }.
        [mistake] 실수. 더 나은 수는 { $better }.
       *[blunder] 큰 실수. 더 나은 수는 { $better }.
    }
review-graph = 수에 따른 백의 승률 그래프입니다. 처음 { $first }%, 마지막 { $last }%, 최저 { $low }%, 최고 { $high }%입니다.

# Errors.

error-no-game = 이 채널에는 체스 게임이 없습니다. /체스 시작 명령어로 시작해 주세요.
error-no-live-game =
    진행 중인 체스 게임이 없습니다. /체스 시작 또는 /체스 이어하기 명령어를 입력해 주세요.
    대국 신청은 상대가 수락해야 시작되고, 퍼즐에는 /퍼즐 이동 명령어로 답합니다.
error-game-not-found = 여기서 볼 수 있는 게임 중에 그런 게임은 없습니다. 옵션의 목록에서 골라 주세요.
error-game-is-live =
    여기에는 이미 진행 중인 체스 게임이 있습니다.
    그 게임이 끝나거나 보관된(/체스 종료) 뒤에 다시 시도하거나, 다른 채널이나 스레드를 이용해 주세요.
error-game-is-over = 이미 끝난 게임입니다. /체스 시작 명령어로 새로 시작해 주세요.
error-game-is-put-away = 보관 중인 게임입니다. /체스 이어하기 명령어로 다시 불러와 주세요.
error-game-is-elsewhere = 이 게임은 이제 다른 채널에서 진행 중입니다. 그 채널에서 이어 두세요.
error-time-is-up = 이 게임은 시간이 다 되었습니다. 곧 결과가 올라옵니다.
error-unreadable-game = #{ $id } 게임의 기록이 손상되어 따로 보관했습니다. 다른 게임에는 영향이 없고, 새 게임을 시작할 수 있습니다.
error-not-a-player = 이 게임의 대국자만 할 수 있습니다. 관전은 /체스 보드 명령어로 할 수 있습니다.
error-opponent-to-move = 내 차례가 아닙니다. 상대가 둘 때까지 기다려 주세요.
error-computer-to-move = 컴퓨터가 생각하는 중입니다. 잠시 뒤에 다시 시도해 주세요.
error-starter-only = 시작한 사람만 할 수 있습니다.
error-unreadable-clock =
    시계 설정을 읽을 수 없습니다.
    10+5(분 + 수마다 더할 초) 또는 12h, 3d(한 수마다 주는 시간)처럼 입력해 주세요.
error-clock-out-of-range =
    시계는 10+5처럼 3~180분에 0~180초를 더하거나,
    한 수마다 1h~14d로 정할 수 있습니다.
error-one-opponent-only = 상대, 누구나, 레벨 옵션 중 하나만 골라 주세요.
error-cannot-play-yourself = 자신에게는 대국을 신청할 수 없습니다. 상대를 비워 두면 자유 보드에서 양쪽을 모두 둘 수 있습니다.
error-cannot-play-bots = 다른 봇에게는 대국을 신청할 수 없습니다. 사람을 고르거나, 레벨을 정해 컴퓨터와 두세요.
error-no-threads-here = 스레드는 서버의 텍스트 채널에서만 만들 수 있습니다. 여기서 두려면 스레드 옵션을 빼 주세요.
error-rated-needs-opponent = 레이팅전은 두 사람이 두는 대국입니다. 상대 또는 누구나 옵션을 넣어 주세요.
error-rated-needs-standard = 레이팅전은 표준 규칙과 기본 배치로만 둘 수 있습니다. 규칙과 fen 옵션을 빼 주세요.
error-challenge-is-closed = 이미 끝난 대국 신청입니다. /체스 시작 명령어로 새로 신청해 주세요.
error-not-your-challenge = 다른 사람에게 온 대국 신청입니다. /체스 시작 명령어로 직접 신청할 수 있습니다.
error-own-challenge = 내가 보낸 대국 신청입니다. 답을 기다리거나 철회를 눌러 주세요.
error-rematch-was-offered = 이 게임의 재대국은 이미 신청했습니다. 더 두려면 /체스 시작 명령어를 써 주세요.
error-opponent-is-gone = 상대가 자신의 데이터를 삭제했습니다. /체스 시작 명령어로 새로 신청해 주세요.
error-poll-is-closed = 이번 수의 투표가 방금 마감되었습니다. 다음 수에 투표해 주세요.
error-nothing-to-resume = 이 채널에는 보관된 게임이 없습니다. 게임 옵션에서 고르거나 /체스 시작 명령어를 써 주세요.
error-already-live = 이미 진행 중인 게임이라 불러올 필요가 없습니다.
error-cannot-put-away =
    { $mode ->
        [duel] 이 게임은 두 대국자가 합의하거나 메시지 관리 권한이 있어야 보관할 수 있습니다. 시계 없는 게임은 3일 동안 진행이 없으면 누구나 보관할 수 있습니다.
       *[other] 이 게임은 시작한 사람이나 메시지 관리 권한이 있는 사람만 보관할 수 있습니다. 한 시간 동안 진행이 없으면 누구나 보관할 수 있습니다.
    }
error-cannot-abort = 양쪽이 이미 수를 두어 취소할 수 없습니다. /체스 기권 또는 /체스 종료 명령어를 써 주세요.
error-nothing-to-undo = 아직 둔 수가 없어 무를 수 없습니다.
error-no-undo-here =
    { $mode ->
        [vote] 투표 체스에서는 무를 수 없습니다.
       *[other] 레이팅전에서는 무를 수 없습니다.
    }
error-computer-plays-on = 컴퓨터는 무승부 제안을 받지 않습니다. 계속 두거나 /체스 기권, /체스 종료 명령어를 써 주세요.
error-one-offer-per-move = 무승부·무르기·보관 제안은 한 수에 한 번만 할 수 있습니다. 다음 수가 놓인 뒤에 다시 해 주세요.
error-asked-to-resume = 이어하기는 한 시간에 한 번만 요청할 수 있습니다. 상대는 지금도 요청할 수 있습니다.
error-offer-has-lapsed = 더 이상 유효하지 않은 제안입니다.
error-own-offer = 내가 한 제안입니다. 상대만 답할 수 있습니다.
error-no-hint-here =
    { $mode ->
        [vote] 투표 체스에는 힌트가 없습니다. 게임이 끝난 뒤 복기해 보세요.
       *[other] 사람끼리 두는 대국에는 힌트가 없습니다. 게임이 끝난 뒤 복기해 보세요.
    }
error-position-in-play = 아직 끝나지 않은 사람끼리의 대국에 나온 국면입니다. 그 대국이 끝나기 전에는 컴퓨터가 분석하지 않습니다.
error-not-over-yet = #{ $id } 게임은 아직 끝나지 않았습니다. 끝난 뒤에 복기하거나 게임 옵션에서 끝난 게임을 골라 주세요.
error-nothing-to-review = 복기할 수가 하나도 없는 게임입니다. 게임 옵션에서 다른 게임을 골라 주세요.
error-file-or-text = 파일 옵션에 PGN 파일을 올리거나 pgn 옵션에 기보를 붙여 넣어 주세요. 둘 중 하나만 필요합니다.
error-download-failed = Discord에서 파일을 받아 오지 못했습니다. /체스 가져오기 명령어에 다시 첨부해 주세요.
error-game-is-in-thread = #{ $id } 게임은 이 채널의 스레드에서 진행 중입니다. 그 스레드에서 두세요.
