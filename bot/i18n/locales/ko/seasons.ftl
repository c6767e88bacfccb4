season-started = 🏁 **{ $name }** 시즌이 시작되었습니다. 지금부터 이 서버에서 끝나는 대회는 모두 시즌 점수에 들어갑니다.
season-counted = **{ $name }** 시즌 순위 (대회 { $events }개 반영)
season-ended = { $organiser } 님이 **{ $name }** 시즌을 종료했습니다.
season-corrected = 판정에 따라 **{ $name }** 시즌의 우승자가 바뀌었습니다.
season-champions =
    { $count ->
        [0] 점수를 낸 사람이 없어 우승자가 없습니다.
        [1] 🏆 우승: { $players }
       *[other] 🏆 공동 우승: { $players }
    }
season-state =
    { $state ->
        [open] 진행 중
       *[over] 종료
    } · 대회 { $events }개
season-scoring =
    { $best ->
        [0] 모든 대회의 점수를 합산합니다.
       *[other] 사람마다 점수가 가장 높은 대회 { $best }개만 합산합니다.
    } 동점이면 우승한 대회가 많은 사람이 앞섭니다.
season-line =
    `{ $place }` { $player } · **{ $points }** · { $events }회 참가{ $wins ->
        [0] {""}
       *[other] {" "}· 🥇 { $wins }
    }
season-empty = 아직 끝난 대회가 없습니다. 예정된 대회는 `/대회 목록`에서 볼 수 있습니다.
season-picture = 최근 대회에서 참가자마다 얻은 점수입니다. 우승한 대회는 초록색입니다. 순위와 합계는 메시지에 있습니다.
season-exported = 대회별 점수가 담긴 시즌 순위표입니다.
season-ask-end = **{ $name }** 시즌을 대회 { $events }개로 마치고 이 채널에 우승자를 발표할까요? 종료한 시즌은 다시 열 수 없습니다.
season-still-running = ⚠️ 아직 진행 중인 대회 { $count }개는 이 시즌에 들어가지 않습니다.
stats-seasons = 시즌 우승: 🏆 { $count }회
button-season-table = 시즌 순위
button-csv = CSV 받기
button-end-season = 시즌 종료
button-keep-season = 계속하기

error-cannot-run-seasons = 시즌을 시작하거나 종료하려면 이벤트 관리 또는 메시지 관리 권한이 있는 역할이 필요합니다. 순위는 누구나 /시즌 순위 명령어로 볼 수 있습니다.
error-bad-season-name = 시즌 이름은 1자에서 { $longest }자 사이로 입력해 주세요.
error-season-is-open = 이미 진행 중인 시즌이 있습니다. /시즌 순위 명령어로 확인하거나 /시즌 종료 명령어로 먼저 마쳐 주세요.
error-no-open-season = 진행 중인 시즌이 없습니다. /시즌 시작 명령어로 열거나 /시즌 순위 명령어로 지난 시즌을 봐 주세요.
error-no-season = 이 서버에는 아직 시즌이 없습니다. 주최자가 /시즌 시작 명령어로 열 수 있습니다.
error-season-not-found = 이 서버에는 그런 시즌이 없습니다. 추천 목록에서 골라 주세요.

command-season = 시즌
    .about = 서버의 대회 점수를 합산한 순위표
command-season-start = 시작
    .about = 시즌을 엽니다. 지금부터 끝나는 대회가 시즌 점수에 들어갑니다
command-season-start-name = 이름
    .about = 시즌 이름 (예: 2027 가을)
command-season-start-best = 합산대회수
    .about = 사람마다 점수가 높은 대회를 이만큼만 합산합니다. 비워 두면 모두 합산합니다
command-season-standings = 순위
    .about = 시즌 순위표를 봅니다
command-season-standings-season = 시즌
    .about = 지난 시즌. 비워 두면 가장 최근 시즌입니다
command-season-end = 종료
    .about = 시즌을 마치고 우승자를 발표합니다
