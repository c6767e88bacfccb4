# The game. The Korean start line, result and length error are fixed by the requirements.

bridge-start = 다리 건너기 게임을 시작합니다.
bridge-ask-length = 다리의 길이를 입력해 주세요. (3~20)
bridge-ask-length-command = 다리의 길이를 다시 입력해 주세요. 예: /다리 시작 5
bridge-ask-length-menu = 아래 메뉴에서 다리의 길이를 골라 주세요. 고르지 않고 이동하면 지금 길이로 시작합니다.
bridge-length-menu = 다리 길이 (3~20)
bridge-length = { $length }칸
bridge-ask-step = 이동할 칸을 선택해 주세요. (위: U, 아래: D)
bridge-ask-retry = 같은 다리에 다시 도전할까요? (재시도: R, 종료: Q)
bridge-letter-U = U · 위
bridge-letter-D = D · 아래
bridge-letter-R = R · 재시도
bridge-letter-Q = Q · 종료
bridge-progress = -# { $length }칸 중 { $position }칸 · { $attempt }차 시도
bridge-fell-at = { $step }번 칸에서 떨어졌습니다.
bridge-result = 최종 게임 결과
bridge-success = 게임 성공 여부: 성공
bridge-failure = 게임 성공 여부: 실패
bridge-attempts = 총 시도한 횟수: { $attempts }
bridge-back = { $step }번 칸부터 재시도
bridge-gave-way = -# 한동안 움직임이 없어 새 다리에 자리를 넘겼습니다.
bridge-quit = 종료
bridge-again = 새 다리
bridge-quit-streak = 오늘의 다리를 포기할까요? 다시 도전할 수 없고 연속 기록도 끊깁니다.
bridge-quit-duel = 기권할까요? 패배로 기록됩니다.
bridge-quit-others = 다른 사람이 건너던 다리입니다. 대신 끝낼까요?

# A daily of format 1, which has no clues.

bridge-daily-start = 오늘의 다리입니다. 서버 멤버 모두 같은 다리를 건넙니다. 재시도하면 지도가 가려지니 길을 잘 기억해 두세요.
bridge-from-memory = -# 이제 지도가 보이지 않습니다. 기억을 더듬어 건너 보세요.

# The party.

party-lobby-classic =
    {"**"}파티 다리** · { $length }칸 · 방장: { $host }
    칸마다 모두가 몰래 한 줄을 고릅니다. 가장 적게 떨어진 사람이 이깁니다.
party-joined =
    참가자: { $players }
    -# 방장이 시작하지 않으면 { $deadline }에 닫힙니다.
party-closed = 방장이 나갔거나 대기 시간이 지나 파티가 닫혔습니다.
party-fell = { $player } 님이 떨어져 탈락했습니다.
party-timed-out = { $player } 님이 시간 초과로 탈락했습니다.
party-progress = -# { $length }칸 중 { $position }칸 · 남은 사람: { $players }
party-turn = { $player } 님 차례입니다. 마감: { $deadline }
party-won = 🎉 다리를 끝까지 건넜습니다. 승자: { $players }
party-lost = 모두 탈락해 아무도 다리를 건너지 못했습니다.
party-stopped = 파티가 중단되었습니다. 승자는 없습니다.
classic-title = **파티 다리** · { $length }칸
classic-ask = **{ $step }번 칸** · 모두 한 줄을 골라 주세요. 마감: { $deadline }
classic-picked = 선택을 받았습니다.
classic-fell = { $step }번 칸의 정답은 { $row }입니다. 떨어진 사람: { $players }
classic-fell-counted =
    { $step }번 칸의 정답은 { $row }입니다. { $count ->
        [0] 아무도 떨어지지 않았습니다.
       *[other] { $count }명이 떨어졌습니다.
    }
classic-falls =
    { $falls ->
        [0] 추락 없음
       *[other] 추락 { $falls }번
    }: { $players }
classic-out = -# 시간 초과로 탈락: { $players }
classic-won = 🎉 다리를 끝까지 건넜습니다. 가장 적게 떨어진 승자: { $players }
word-classic = 기본

# Errors.

error-invalid-length = 다리 길이는 3부터 20 사이의 숫자여야 합니다.
error-not-a-direction = 이동할 칸은 U(위) 또는 D(아래)여야 합니다.
error-not-retry-or-quit = 떨어진 뒤에는 R(재시도) 또는 Q(종료)를 입력해야 합니다.
error-needs-capital = "{ $typed }" 대신 대문자 { JOSA($letter, "을/를") } 입력해 주세요.
error-no-bridge = 건너고 있는 다리가 없습니다. /다리 시작 명령어로 시작해 주세요.
error-bridge-is-live = 이 채널에는 이미 건너고 있는 다리가 있습니다. 계속 건너거나 /다리 종료 명령어로 끝내 주세요.
error-bridge-is-over = 이미 끝난 게임입니다. /다리 시작 명령어로 새로 시작해 주세요.
error-unreadable-bridge = #{ $id } 다리는 기록이 손상되어 열 수 없습니다. 새로 시작해 주세요.
error-length-is-fixed = 첫걸음을 뗀 뒤에는 길이를 바꿀 수 없습니다.
error-nothing-to-retry = 재시도는 떨어진 뒤에만 할 수 있고, 파티에서는 할 수 없습니다.
error-party-has-started = 이미 시작된 파티입니다. 다음 파티에 참가해 주세요.
error-party-not-started = 파티가 아직 시작되지 않았습니다. 참가 버튼을 누르고 방장이 시작할 때까지 기다려 주세요.
error-party-is-full = 정원 { $most }명이 다 찼습니다. 다른 채널에서 새 파티를 열어 주세요.
error-already-joined = 이미 참가했습니다. 방장이 시작할 때까지 기다려 주세요.
error-not-joined = 아직 이 파티의 참가자가 아닙니다. 함께하려면 참가 버튼을 눌러 주세요.
error-host-only = 방장이나 메시지 관리 권한이 있는 사람만 쓸 수 있는 기능입니다.
error-not-your-step = 지금은 다른 사람 차례입니다. 자기 차례에만 움직일 수 있습니다.
error-step-too-late = 1분이 지나 다음 사람에게 차례가 넘어갑니다.
error-party-too-small = 이 파티는 { $least }명 이상이어야 시작할 수 있습니다. 참가자가 더 모일 때까지 기다려 주세요.
error-not-playing = 이 게임의 참가자가 아닙니다. 다음 게임에 참가하거나 다른 채널에서 새로 시작해 주세요.
error-not-your-bridge = 다른 사람이 건너는 다리는 끝낼 수 없습니다. 함께 건너거나, { $minutes }분 더 움직임이 없으면 새로 시작해 주세요.
error-quit-needs-confirming = 이 다리를 끝내려면 확인이 필요합니다. /다리 종료 명령어를 써 주세요.
