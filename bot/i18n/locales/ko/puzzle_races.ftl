# Puzzles against the clock.

command-puzzle-rush = 러시
    .about = 3분 동안 퍼즐을 최대한 많이 풉니다
command-puzzle-race = 레이스
    .about = 채널 사람들과 같은 퍼즐을 풀며 겨룹니다
help-rush =
    - `/퍼즐 러시`는 3분 동안 점점 어려워지는 퍼즐을 풉니다. 세 번 틀리면 끝나고, 최고 기록이 남습니다.
    - `/퍼즐 레이스`는 한 채널에서 20명까지 겨룹니다. 방장이 시작하면 각자 **풀기**를 눌러 같은 퍼즐을 풉니다. 보드는 본인에게만 보입니다.
    - 많이 푼 사람이 이깁니다. 같으면 적게 틀린 사람, 그다음은 먼저 푼 사람이 앞섭니다.
    - 힌트는 없고, 퍼즐 레이팅은 바뀌지 않습니다. `/퍼즐 상태`로 보드를 다시 볼 수 있습니다.
    - 끝난 뒤 **틀린 퍼즐 다시 풀기**를 누르면 놓친 퍼즐을 시간 제한 없이 다시 풀 수 있습니다.
    .title = 퍼즐 러시와 레이스
stats-rushes = 퍼즐 러시 최고 기록: { $best_rush }개 · 레이스 { $races }번 중 { $races_won }번 우승

rush-title =
    { $mode ->
        [race] 퍼즐 레이스
       *[rush] 퍼즐 러시
    }
rush-rules = { $minutes }분 동안 최대한 많이 풀어 보세요. { $misses }번 틀리면 끝납니다.
rush-score = ✅ { $solved } · ❌ { $missed }/{ $misses }
rush-progress = { $score } · 종료: { $ends }
rush-right = ✅ { $move }, 맞습니다! 다음 수도 찾아보세요.
rush-solved = 🎉 { $move }! 정답입니다.
rush-wrong = ❌ { JOSA($move, "은/는") } 정답이 아닙니다.
rush-answered = ❌ { JOSA($move, "은/는") } 틀렸습니다. 정답은 { $answer }입니다.
rush-stop = 그만하기
rush-over = 끝났습니다. 모두 **{ $solved }개**를 풀었습니다.
rush-new-best = 🏆 최고 기록을 세웠습니다!
rush-best = 최고 기록: { $best }개
rush-leaders = 서버 최고 기록: { $leaders }
rush-replay = 틀린 퍼즐 다시 풀기
rush-again = 다시 도전

race-lobby =
    참가자 { $count }명: { $people }
    방장인 { $host } 님이 시작할 수 있습니다. 모집 마감: { $ends }
race-running = 🏁 출발! **풀기**를 눌러 퍼즐을 받아 주세요. 종료: { $ends }
race-play = 풀기
race-others-go-on = 다른 참가자가 아직 풀고 있습니다. 결과는 채널에 올라옵니다.
race-won = 🏆 { $player } 님이 우승했습니다!
race-over = 레이스가 끝났습니다.
race-cancelled = 레이스가 취소되었습니다.
race-again = 새 레이스

error-no-puzzle-run = 다른 사람의 도전이거나 오래전에 끝난 도전입니다. /퍼즐 러시 명령어로 새로 시작해 주세요.
error-puzzle-run-is-open =
    { $mode ->
        [lobby] 퍼즐 레이스의 시작을 기다리는 중입니다. 먼저 그 레이스에서 나가기 버튼을 눌러 주세요.
        [race] 퍼즐 레이스에 참가 중입니다. 끝까지 풀거나 그만하기 버튼을 눌러 주세요. 보드는 /퍼즐 상태 명령어로 볼 수 있습니다.
       *[rush] 퍼즐 러시가 진행 중입니다. 끝까지 풀거나 그만하기 버튼을 눌러 주세요. 보드는 /퍼즐 상태 명령어로 볼 수 있습니다.
    }
error-puzzle-race-is-over = 이미 끝난 레이스입니다. /퍼즐 레이스 명령어로 새로 열어 주세요.
error-puzzle-race-is-full = 정원 { $most }명이 모두 찼습니다. 다른 채널이나 스레드에서 새 레이스를 열어 주세요.
error-puzzle-race-has-started = 이미 시작한 레이스입니다. 가장 최근 레이스 메시지에서 풀기 버튼을 눌러 주세요.
error-puzzle-race-host-only = 방장이나 메시지 관리 권한이 있는 사람만 레이스를 시작할 수 있습니다.
error-not-in-puzzle-race = 이 레이스의 참가자가 아닙니다. 함께하려면 참가 버튼을 눌러 주세요.
error-puzzle-race-needs-channel = 레이스는 봇이 점수를 올릴 수 있는 채널에서만 열 수 있습니다. 다른 채널에서 열거나 /퍼즐 러시 명령어로 혼자 도전해 주세요.
