# The bridge duel.

duel-challenge =
    🌉 { $invited } 님, { $player } 님이 { $length }칸 다리 대결을 신청했습니다.
    서로 상대가 건널 다리를 몰래 만들고, 먼저 길을 찾아 건너는 쪽이 이깁니다.
    -# { $deadline }에 만료됩니다.
duel-title = **다리 대결** · { $length }칸
duel-legend = -# 숫자는 라운드마다 맞힌 칸의 개수입니다.
duel-computer = 컴퓨터({ WORD($grade) })
duel-ask-build = 상대가 건널 다리를 몰래 만들어 주세요. 마감: { $deadline }
duel-ask-cross = { $round }라운드입니다. 경로 전체를 제출해 주세요. 마감: { $deadline }
duel-ask-path = U와 D로 { $length }칸의 경로 전체를 입력해 주세요.
duel-button-build = 다리 만들기
duel-button-cross = 경로 정하기
duel-button-submit = 제출
duel-button-shuffle = 무작위
duel-button-rematch = 재대결
duel-button-paths = 제출한 경로 보기
duel-pad-build = **상대가 건널 다리를 만들어 주세요.** 상대: { $rival }
duel-pad-cross = **{ $round }라운드** · 경로 전체를 정해 주세요. 몇 칸을 맞혔는지만 알려 주고, 어느 칸인지는 알려 주지 않습니다.
duel-pad-help = -# 칸을 누르면 위아래가 바뀝니다. `/다리 이동 { $path }`처럼 입력해 제출해도 됩니다. 마감: { $deadline }
duel-sent = `{ $path }` 경로를 제출했습니다. 상대({ $rival })를 기다리는 중입니다. 마감: { $deadline }
duel-rival-held = { $rival } 쪽이 맞힌 칸 수: { $counts }
duel-answer = 정답은 { $path }입니다.
duel-won-crossed = { $round }라운드 만에 다리를 건넜습니다. 승자: { $winner }
duel-won-resigned = 기권으로 대결이 끝났습니다. 승자: { $winner }
duel-won-timed-out = 시간 초과로 대결이 끝났습니다. 승자: { $winner }
duel-drawn-crossed = { $round }라운드에 둘 다 건너 무승부입니다.
duel-drawn-out-of-rounds = { $most }라운드 동안 아무도 건너지 못해 무승부입니다.
duel-called-off = 대결이 승패 없이 취소되었습니다.
duel-expired = 응답이 없어 대결 신청이 만료되었습니다.
duel-inbox-lobby-yours = ⚔️ **받은 다리 대결 신청**
duel-inbox-lobby-theirs = ⏳ 보낸 다리 대결 신청
duel-inbox-live-yours = 🟢 **경로를 낼 차례**
duel-inbox-live-theirs = ⏳ 상대를 기다리는 중
stats-duels =
    { $whom ->
        [computer] 다리 대결(컴퓨터 상대)
       *[people] 다리 대결(사람 상대)
    }: { $wins }승 { $draws }무 { $losses }패

# In the terminal.

duel-start = 다리 대결을 시작합니다. 컴퓨터와 서로의 다리를 만들고, 먼저 건너는 쪽이 이깁니다.
duel-ask-length = 다리의 길이를 입력해 주세요. (3~20, 비워 두면 8)
duel-prompt-build = 컴퓨터가 건널 다리 { $length }칸을 U와 D로 입력해 주세요. (종료: Q)
duel-prompt-cross = { $round }라운드입니다. { $length }칸의 경로 전체를 입력하면 몇 칸을 맞혔는지 알려 줍니다. (종료: Q)
duel-computer-held = 컴퓨터가 맞힌 칸 수: { $counts }
duel-player = 도전자

command-bridge-duel = 대결
    .about = 서로의 다리를 만들고 누가 먼저 길을 찾는지 겨룹니다
command-bridge-duel-opponent = 상대
    .about = 대결을 신청할 사람. 비워 두면 컴퓨터와 겨룹니다
command-bridge-duel-grade = 난이도
    .about = 컴퓨터의 실력. 기본은 보통입니다
help-duel =
    `/다리 대결`에서 `상대`를 고르면 대결을 신청합니다. 비워 두면 원하는 `난이도`의 컴퓨터와 겨룹니다.
    - 서로 상대가 건널 다리를 몰래 만듭니다. `길이`를 정하지 않으면 8칸입니다.
    - 라운드마다 둘 다 경로 전체를 제출하고, 몇 칸을 맞혔는지만 알게 됩니다. 본인에게만 보이는 버튼을 쓰거나 `/다리 이동 UUDDUDUD`처럼 입력합니다.
    - 먼저 모든 칸을 맞히면 이깁니다. 같은 라운드에 맞히면 무승부입니다.
    - 한 라운드는 3분, 컴퓨터와는 10분입니다. 시간 안에 제출하지 않으면 집니다.
    진행 중인 대결은 `/게임목록`에, 승패는 `/전적`에 나옵니다.
    .title = 다리 대결

error-cannot-duel-bots = 다른 봇과는 대결할 수 없습니다. 사람을 고르거나, 컴퓨터와 겨루려면 상대를 비워 주세요.
error-duel-with-self = 본인과는 대결할 수 없습니다. 다른 사람을 고르거나, 컴퓨터와 겨루려면 상대를 비워 주세요.
error-duel-not-accepted = 대결 신청이 아직 수락되지 않았습니다.
error-duel-is-not-yours-to-accept = 다른 사람에게 보낸 신청입니다. /다리 대결 명령어로 직접 신청해 주세요.
error-duel-rival-is-gone = 상대가 데이터를 삭제해 재대결할 수 없습니다. /다리 대결 명령어로 새로 시작해 주세요.
error-grade-is-for-computer = 난이도는 컴퓨터와 겨룰 때만 정합니다. 난이도와 상대 중 하나를 빼 주세요.
error-wrong-path-length = { $length }칸짜리 다리인데 { $given }칸을 입력했습니다.
error-already-submitted = 이미 제출했습니다. 상대를 기다려 주세요.
