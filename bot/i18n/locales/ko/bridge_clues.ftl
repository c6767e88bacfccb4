# The clue bridge, and the daily, which is one.

clues-title-clues = **단서 다리** · { WORD($grade) } · { $length }칸
clues-title-daily = **오늘의 다리** · { WORD($grade) } · { $length }칸
clues-start-clues = 찍지 않아도 단서만으로 모든 칸을 알아낼 수 있습니다. 버튼을 누르거나 여러 칸을 한 번에 입력해 보세요: `/다리 이동 UDD`
clues-start-daily = 사람마다 다른 다리이고, 단서만으로 모든 칸을 알아낼 수 있습니다. 덜 떨어진 사람이, 같으면 더 빨리 건넌 사람이 앞섭니다. 힌트는 한 번 떨어진 것으로 칩니다. 지금부터 시간을 잽니다.
clue-ups =
    { $first }~{ $last }번 칸: { $value ->
        [0] U 없음
       *[other] U가 정확히 { $value }개
    }
clue-changes =
    { $first }~{ $last }번 칸: { $value ->
        [0] 줄이 바뀌지 않음
       *[other] 줄이 { $value }번 바뀜
    }
clue-run = { $first }~{ $last }번 칸: 같은 줄로 가장 길게 이어지는 구간이 { $value }칸
clue-same =
    { $first }번과 { $last }번 칸: { $value ->
        [0] 서로 다른 줄
       *[other] 같은 줄
    }
clue-mirror = { $first }~{ $last }번 칸: 거꾸로 읽어도 같음
clues-progress = -# 추락 { $falls }번 · 힌트 { $hints }번
clues-hints-used = -# 힌트 { $hints }번 사용
clues-ask-press = { $step }번 칸은 어느 줄이 안전할까요?
clues-ask-step = { $step }번 칸을 입력해 주세요. UDD처럼 여러 칸도 됩니다. (위: U, 아래: D, 메모: 5U, 힌트: H, 종료: Q)
clues-ask-retry = 같은 다리에 다시 도전할까요? (재시도: R, { $step }번 칸부터 재시도: B, 종료: Q)
clues-fell = { $step }번 칸에서 떨어졌습니다. 이렇게 알아낼 수 있었습니다.
clues-hint = 힌트입니다. 알아낸 칸은 지도에 별표로 표시했습니다.
clues-earlier = 먼저 단서로 보면 { $settled }입니다.
clues-span = { $first }~{ $last }
clues-rows = { $steps }번 칸은 { $row }
clues-both-rows = { $first }, { $second }
clues-alone = { $clues } 단서에 맞는
clues-given = { $given }이므로 { $clues } 단서에 맞는
clues-reason-only = { $grounds } 길은 하나뿐입니다. { $settled }입니다.
clues-reason = { $grounds } { $steps }번 칸의 길은 { $count }가지({ $ways })이고, 어느 길이든 { $settled }입니다.
clues-reason-counted = { $grounds } { $steps }번 칸의 길은 { $count }가지이고, 어느 길이든 { $settled }입니다.
clues-answer = 정답은 다음과 같습니다.

clues-pencil-menu = ✏️ { JOSA($row, "으로/로") } 메모할 칸
clues-pencil-step = { $step }번 칸
clues-pencil-rub-out = { $step }번 칸: 메모 지우기
clues-pencil-legend = -# 물음표는 메모입니다. 기록에 영향이 없고, 맞는지는 확인하지 않습니다.
clues-walk = { $steps } 순서로 이동

# The daily's result.

bridge-score = { WORD($grade) } · 추락 { $falls }번 · 힌트 { $hints }번 · 기록 { $time }
bridge-score-attempts = { $attempts }번 만에 성공
bridge-daily-ranked =
    { $score }
    -# 오늘의 순위는 `/순위표`의 `종목`에서 다리를 고르면 볼 수 있습니다.
bridge-share-crossed =
    🌉 { $player } 님이 오늘의 다리({ $date })를 건넜습니다.
    { $score } · { $streak }일 연속
    -# 직접 도전해 보세요: `/다리 오늘`
bridge-share-gave-up =
    🌉 { $player } 님이 오늘의 다리({ $date })에 도전했지만 건너지 못했습니다.
    -# 직접 도전해 보세요: `/다리 오늘`

# In the terminal.

clues-start = 단서 다리를 시작합니다. 단서만으로 모든 칸을 알아낼 수 있습니다.
clues-ask-length = 다리의 길이를 입력해 주세요. (3~20, 비워 두면 10)

word-easy = 쉬움
word-medium = 보통
word-hard = 어려움

command-bridge-clues = 단서
    .about = 찍지 않고 단서로 길을 추리해 건넙니다
option-grade = 난이도
    .about = 쉬움은 단서를 하나씩, 보통은 둘씩, 어려움은 셋씩 엮어 풉니다
help-clues =
    `/다리 단서 [길이] [난이도]`로 시작하면 단서가 나옵니다. 찍지 않아도 단서만으로 길을 모두 알아낼 수 있습니다.
    - **쉬움**은 단서를 하나씩, **보통**은 둘씩, **어려움**은 셋씩 엮어야 풀립니다.
    - 단서의 구간에는 양 끝 칸도 들어갑니다. `UUDU`라면 U가 3개이고, 줄이 2번 바뀌며, 같은 줄로 가장 길게 이어지는 구간은 2칸입니다.
    - 버튼을 누르거나 `/다리 이동 UUD`처럼 여러 칸을 한 번에 입력합니다.
    - **힌트**를 누르면 다음 추리를, 떨어지면 그 칸의 풀이를 알려 줍니다. 안전하다고 밝혀진 칸에는 별표가 붙습니다.
    - 알아낸 칸은 메뉴나 `/다리 이동 5U 7D`로 메모하고 `5-`로 지웁니다. **순서로 이동**을 누르면 메모대로 건넙니다.
    - 포기하면 정답을 보여 줍니다. 오늘의 다리는 당일에는 보여 주지 않습니다.
    .title = 단서 다리

error-too-many-steps = { $given }칸을 입력했지만 남은 칸은 { $left }칸뿐입니다.
error-no-such-step = { $step }번 칸은 없습니다. 2U처럼 1~{ $length }번 칸 중에서 메모해 주세요.
error-step-is-known = { $step }번 칸은 이미 { JOSA($row, "으로/로") } 밝혀져서 메모할 수 없습니다.
error-nothing-to-hint = 떨어진 직후이거나 모든 칸이 밝혀져서 지금은 힌트가 없습니다.
error-too-short-for-grade = { WORD($grade) } 난이도는 다리가 { $shortest }칸 이상이어야 합니다. 길이를 늘리거나 난이도를 낮춰 주세요.
error-already-shared = 이미 공유한 결과입니다.
