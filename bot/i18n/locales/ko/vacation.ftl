vacation-on =
    🏖️ **{ $date }까지 휴가입니다.** ({ $when })
    한 수에 하루 이상 주는 게임에서는 시계가 멈춥니다. 지금 두는 { $count }판과 휴가 중에 시작하는 게임이 해당합니다.
vacation-faster-games = ⚠️ 제한 시간이 더 짧은 게임 { $count }판은 시계가 계속 갑니다. `/게임목록`에서 확인해 주세요.
vacation-off = **지금은 휴가 중이 아닙니다.** 시계는 평소대로 갑니다.
vacation-left = 남은 휴가: **{ $days }일** (1년에 { $most }일)
vacation-grows = -# 쓴 휴가는 1년 뒤에 다시 채워집니다. 가장 이른 날: { $date }
vacation-how = `/휴가 일수:7`을 쓰면 한 수에 하루 이상 주는 모든 게임에서 시계가 멈춥니다.
vacation-ending-early = -# 휴가 중에도 수를 둘 수 있습니다. 일찍 끝내면 아직 시작하지 않은 날은 돌려받습니다.
vacation-of-player = 🏖️ { $player } 님은 { $date }까지 휴가입니다. 그때까지 시계가 멈춥니다.
vacation-note = 🏖️ 휴가 종료: { $when }
button-end-vacation = 휴가 끝내기

error-too-few-vacation-days =
    { $left ->
        [0] 최근 1년 동안 휴가 { $most }일을 모두 썼습니다. 언제 다시 채워지는지는 /휴가 명령어로 볼 수 있습니다.
       *[other] 1년에 { $most }일인 휴가가 { $left }일만 남았습니다. 일수를 줄여 주세요.
    }
error-flag-is-about-to-fall = #{ $id } 게임의 남은 시간이 { $hours }시간이 안 되어 시계를 멈출 수 없습니다. 그 게임에서 먼저 수를 둔 뒤 /휴가 명령어를 다시 써 주세요.
error-vacation-is-longer = 이미 그때까지 휴가입니다. 늘리려면 더 큰 일수를 넣고, 끝내려면 일수 없이 /휴가 명령어를 써 주세요.

command-vacation = 휴가
    .about = 한 수에 하루 이상 주는 게임의 시계를 며칠 멈추거나, 휴가를 확인하고 끝냅니다
command-vacation-days = 일수
    .about = 지금부터 쉴 날수 (1년에 21일까지). 비워 두면 휴가를 확인하거나 끝냅니다
