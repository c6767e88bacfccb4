# Tournaments.

word-swiss = 스위스
word-round-robin = 풀리그
word-double-round-robin = 더블 풀리그
word-knockout = 토너먼트
word-arena = 아레나
word-trf = TRF (대진 프로그램용)
word-csv = CSV (스프레드시트용)
permission-read_message_history = 메시지 기록 보기
stats-podiums = 대회 입상: 🥇 { $first } · 🥈 { $second } · 🥉 { $third }
ending-called-off = 중단된 게임입니다. 승패가 없고 레이팅에도 반영되지 않습니다.

# The lobby and the standings.

tournament-button-join = 참가
tournament-button-check-in = 체크인
tournament-button-details = 자세히
tournament-button-back = 복귀
tournament-button-here = 출석
tournament-button-leave = 참가 취소
tournament-button-standings = 순위
tournament-button-start = 시작
tournament-button-next = 다음 라운드
tournament-button-now = 지금 시작
tournament-button-hour = 1시간 후
tournament-button-day = 다음 날 같은 시각
tournament-button-week = 다음 주
button-cancel-tournament = 대회 취소하기
tournament-rounds = { $count }라운드
tournament-minutes = { $count }분
tournament-weekly = 매주
tournament-points = { $points }점
tournament-seed = { $seed }번 시드
tournament-state =
    { $state ->
        [lobby] 모집 중
        [running] 진행 중
        [over] 종료
       *[cancelled] 취소됨
    }
tournament-starts =
    { $state ->
        [running] 다시 시작: { $date } ({ $when })
       *[lobby] 시작: { $date } ({ $when })
    }
tournament-on-hold = 봇이 꺼져 있어 **연기되었습니다.** { $organiser } 님의 결정을 기다립니다.
tournament-starts-on-command = { $organiser } 님이 **시작**을 누르면 시작합니다.
tournament-entrants =
    { $count ->
        [0] 아직 참가자가 없습니다.
       *[other] **참가자 { $count }명:**
    }
tournament-is-closed =
    { $state ->
        [over] **최종 순위**
        [skipped] **이번 주는 쉽니다.**
       *[cancelled] **취소된 대회입니다.**
    }
tournament-arena-ends = **아레나가 { $when }에 끝납니다.** 도중에도 참가할 수 있습니다.
tournament-round-on = **{ $round }라운드 진행 중** (총 { $rounds }라운드)
tournament-round-next = **{ $round }라운드 시작: { $when }**
tournament-round-waits = **{ $round }라운드는 주최자가 시작합니다.**
tournament-status-paused = 자리 비움
tournament-status-withdrawn = 중도 하차
tournament-status-removed = 제외됨
tournament-status-out = 탈락
tournament-boards = **진행 중인 보드**
tournament-bye = 부전승: { $player }
tournament-hindered =
    { $hindrance ->
        [rationed] Discord의 스레드 생성 제한으로 보드 { $count }개가 대기 중입니다. 그동안 시간은 줄지 않습니다.
        [unreachable] 봇이 글을 쓸 수 없어 시계를 멈춘 보드가 있습니다. 스레드에서 메시지 보내기 권한을 확인해 주세요.
       *[refused] 스레드를 만들 수 없어 보드 { $count }개가 대기 중입니다. 공개 스레드 만들기 권한을 확인해 주세요.
    }
tournament-own-board = 지금 { $board }번 보드에서 두고 있습니다: { $thread }
tournament-key =
    { $format ->
        [swiss] 5w1은 5번을 상대로 백을 잡고 이겼다는 뜻입니다. =는 무승부, +는 부전승, -는 부전패입니다. 동점이면 부흐홀츠 컷1, 부흐홀츠, 존네보른-베르거, 승자승, 승수 순으로 가립니다.
        [knockout] 대진표의 숫자는 시드입니다. =는 무승부, +는 부전승, -는 부전패입니다.
        [arena] 승리는 2점, 무승부는 1점이고 2연승 뒤에는 두 배(🔥)입니다. 동점이면 퍼포먼스로 가립니다.
       *[round-robin] =는 무승부, +는 부전승, -는 부전패입니다. 동점이면 승자승, 승수, 존네보른-베르거, 코야 순으로 가립니다.
    }
tournament-picture =
    { $format ->
        [knockout] 결과가 적힌 대진표입니다. 남은 참가자는 메시지에 있습니다.
       *[other] 참가자별 결과표입니다. 순위와 점수는 메시지에 있습니다.
    }
tournament-finished = ### 🏆 { $name } 대회가 끝났습니다
tournament-corrected = ### 🏆 { $name } 대회의 입상자가 바뀌었습니다
tournament-ended-early =
    { $ending ->
        [too-few] 남은 참가자가 두 명이 안 되어 일찍 마쳤습니다.
       *[no-pairing] 규칙에 맞는 대진을 더 짤 수 없어 일찍 마쳤습니다.
    }
tournament-no-podium = 상위 참가자가 실제로 둔 게임이 없어 입상자가 없습니다.
tournament-called-off =
    { $ending ->
        [too-few] 참가자가 두 명이 안 되어 **{ $name }** 대회가 열리지 않습니다.
        [unconfirmed] 체크인한 참가자가 두 명이 안 되어 **{ $name }** 대회가 열리지 않습니다.
        [unanswered] 연기된 뒤 새 시각이 정해지지 않아 **{ $name }** 대회가 취소되었습니다.
       *[cancelled] **{ $name }** 대회가 취소되었습니다.
    }

# After the bot was down.

tournament-interrupted =
    { $state ->
        [running] 봇이 한동안 꺼져 있어 **{ $name }** 대회를 연기했습니다. 진행 중이던 게임은 보관했고 시계도 멈췄습니다.
       *[lobby] 시작 시각에 봇이 꺼져 있어 **{ $name }** 대회를 연기했습니다. 참가 신청은 그대로 남아 있습니다.
    }
tournament-ask-when = { $organiser } 님, 언제 진행할까요? 정하지 않으면 { $when }에 취소됩니다.
tournament-series-goes-on = -# 어느 쪽이든 다음 대회는 예정대로 열립니다.
tournament-postponed =
    { $state ->
        [running] **{ $name }** 대회를 다시 시작할 시각: { $date } ({ $when })
       *[lobby] **{ $name }** 대회의 새 시작 시각: { $date } ({ $when })
    }

# In /games.

tournament-inbox =
    { $state ->
        [decide] 📣 **주최자가 시작해야 합니다**
        [paused] ⏸️ **불참으로 자리 비움 상태입니다**
        [claimed] ✅ **상대가 두지 않아 부전승했습니다**
        [held] ⏳ 연기됨
       *[waiting] ⏳ 다음 게임 대기 중
    }

# At the board.

tournament-thread = 대회 테이블 { $number }
tournament-call =
    { $format ->
        [arena] **{ $name }** · { $board }번 보드
       *[other] **{ $name }** · { $round }라운드 { $board }번 보드
    }
tournament-replay = 첫 게임이 무승부여서 흑백을 바꿔 다시 둡니다.
tournament-decider = 마지막 승부입니다. **비기면 흑이 이깁니다.**
tournament-decider-drawn =
    { $stage ->
        [final] 마지막 승부는 비기면 흑이 이깁니다. **{ $player } 님이 { $name } 대회에서 우승했습니다.**
       *[earlier] 마지막 승부는 비기면 흑이 이깁니다. **{ $player } 님이 { $name } 대회의 다음 라운드에 올라갑니다.**
    }
tournament-absent = 불참: { $players }
tournament-idle = 첫 수를 두지 않음: { $players }
tournament-unclaimed = 백이 첫 수를 두지 않았습니다. 흑은 출석해야 부전승합니다.
tournament-claim = { $player } 님, **출석**을 누르면 부전승입니다. 누르지 않으면 { $when }에 양쪽 모두 부전패로 처리됩니다.
tournament-ruled = { $board }번 보드: { $result }
tournament-paused =
    { $format ->
        [swiss] 불참한 참가자는 **출석**을 누를 때까지 대진에서 빠집니다.
        [arena] 불참한 참가자는 **출석**을 누를 때까지 대진에서 빠집니다.
       *[other] 불참한 참가자는 **출석**을 누를 때까지 라운드마다 부전패로 처리됩니다.
    }
tournament-result-white = 1-0, 백 승
tournament-result-black = 0-1, 흑 승
tournament-result-draw = 1/2-1/2, 무승부
tournament-result-black-forfeits = 백 부전승
tournament-result-white-forfeits = 흑 부전승
tournament-result-both-forfeit = 0-0, 양쪽 부전패

# Answers.

tournament-entry-joined = **{ $name }** 대회에 참가했습니다. 게임이 시작되면 보드 스레드에서 알려 드립니다.
tournament-entry-checked-in = **{ $name }** 대회에 체크인했습니다. 게임이 시작되면 보드 스레드에서 알려 드립니다.
tournament-entry-late =
    { $format ->
        [arena] **{ $name }** 대회에 참가했습니다. 상대가 정해지는 대로 알려 드립니다.
       *[other] **{ $name }** 대회에 다음 라운드부터 참가합니다. 놓친 라운드는 0점입니다.
    }
tournament-entry-already = 이미 **{ $name }** 대회에 참가하고 있습니다. 다음 게임이 시작되면 알려 드립니다.
tournament-entry-back = **{ $name }** 대회에 복귀했습니다. 다음 게임이 시작되면 알려 드립니다.
tournament-entry-claimed = 부전승으로 기록했습니다. 다음 게임이 시작되면 알려 드립니다.
tournament-entry-left = **{ $name }** 대회 참가를 취소했습니다.
tournament-entry-withdrawn = **{ $name }** 대회에서 빠졌습니다. 지금까지의 결과는 남고, `/대회 참가`로 복귀할 수 있습니다.
tournament-entry-withdrawn-playing = `/대회 참가`로 복귀하기 전에는 **{ $name }** 대회의 대진에서 빠집니다. 진행 중인 게임은 결과에 반영되니 끝까지 두거나 기권해 주세요.
tournament-started =
    { $state ->
        [lobby] **{ $name }** 대회를 시작합니다. 참가자들을 각자의 보드로 부르고 있습니다.
       *[running] **{ $name }** 대회의 다음 라운드 대진을 짜고 있습니다.
    }
tournament-ask-cancel =
    { $state ->
        [lobby] **{ $name }** 대회를 취소할까요?
       *[running] **{ $name }** 대회를 취소할까요? 진행 중인 게임은 승패 없이 끝나고 입상자도 없습니다.
    }
tournament-ends-series = 다음 주부터도 열리지 않습니다. 한 주만 쉬려면 `/대회 건너뛰기`를 입력해 주세요.
tournament-exported = **{ $name }** 대회의 현재 기록입니다.

error-no-tournament = 여기에는 대회가 없습니다. 서버의 대회는 /대회 목록 명령어로 보고, 이벤트 관리 권한이 있으면 /대회 만들기 명령어로 열 수 있습니다.
error-tournament-not-found = 여기서는 그 대회를 찾을 수 없습니다. 목록에서 고르거나 대회가 열린 채널에서 입력해 주세요.
error-tournament-is-over = 이미 끝났거나 취소된 대회입니다. 결과는 /대회 순위 명령어로 볼 수 있습니다.
error-tournament-needs-channel = 대회는 보드마다 스레드를 만듭니다. 스레드, 포럼, 음성 채널이 아닌 채팅 채널에서 만들어 주세요.
error-tournament-needs-member =
    대회를 진행하려면 봇이 이 서버의 멤버여야 합니다. 관리자에게 이 링크로 봇을 추가해 달라고 요청해 주세요.
    { $link }
error-cannot-organise = 대회를 만들려면 이벤트 관리 또는 메시지 관리 권한이 필요합니다. 권한이 있는 사람에게 부탁해 주세요.
error-organiser-only = 주최자나 이벤트 관리 또는 메시지 관리 권한이 있는 사람만 할 수 있습니다.
error-too-many-tournaments = 한 서버에서 대회는 동시에 { $most }개까지 열 수 있습니다. 먼저 하나를 마치거나 취소해 주세요.
error-bad-tournament-name = 대회 이름은 1~{ $longest }자로 입력해 주세요.
error-not-for-this-format =
    { $option ->
        [rounds] 라운드 수는 스위스에서만 정할 수 있습니다. 라운드 옵션을 빼 주세요.
        [minutes] 진행 시간은 아레나에서만 정할 수 있습니다. 진행시간 옵션을 빼거나 방식을 아레나로 골라 주세요.
       *[pause] 아레나에는 라운드 사이의 휴식이 없습니다. 휴식 옵션을 빼 주세요.
    }
error-weekly-needs-start = 매주 여는 대회에는 시작 시각이 필요합니다. 시작 옵션을 넣어 주세요. 예: 금요일 20:00
error-arena-needs-fast-clock = 아레나에는 5+3처럼 게임 전체의 제한 시간을 입력해 주세요.
error-unreadable-start =
    시작 시각을 읽을 수 없습니다. 예: 2시간 후, 20:00, 내일 저녁 8시, 토요일 오후 3시 반, 2027-03-14 19:30
    기준 시간대는 { $zone }이고, /설정 명령어로 바꿀 수 있습니다.
error-start-out-of-range = 시작 시각은 지금부터 1년 안이어야 합니다. 현재 시각: { $now } ({ $zone })
error-unreadable-pause = 휴식은 30초, 5분, 1일처럼 14일 이하로 입력해 주세요. 라운드를 직접 시작하려면 수동이라고 입력합니다.
error-too-few-players = 참가자가 두 명 이상이어야 시작할 수 있습니다. 참가자가 더 모일 때까지 기다려 주세요.
error-round-is-under-way = 아직 진행 중인 게임이 있습니다. 끝나기를 기다리거나 /대회 결과 명령어로 판정해 주세요.
error-not-on-hold = 이미 다시 시작된 대회여서 시각을 새로 정할 필요가 없습니다.
error-tournament-is-full = 정원 { $most }명이 모두 찼습니다.
error-entries-are-closed = 참가 신청이 마감된 대회입니다. 진행 상황은 /대회 순위 명령어로 볼 수 있습니다.
error-rating-outside-limits =
    레이팅 { $highest ->
        [0] { $lowest } 이상
       *[other]
            { $lowest ->
                [0] { $highest } 이하
               *[other] { $lowest }~{ $highest }
            }
    }만 참가할 수 있는 대회입니다. 이 서버에서의 레이팅은 { $rating }입니다. 다른 대회는 /대회 목록 명령어로 볼 수 있습니다.
error-knocked-out = 이 대회에서는 이미 탈락했습니다. 진행 상황은 /대회 순위 명령어로 볼 수 있습니다.
error-removed-from-tournament = 이 대회에서 제외되어 다시 참가할 수 없습니다.
error-banned-from-tournaments = 관리자가 참가를 정지해 이 서버의 대회에 나갈 수 없습니다.
error-not-an-entrant = 이 대회에 참가하고 있지 않습니다.
error-no-such-entrant = 이 대회의 참가자가 아닙니다.
error-no-such-board = { $round }라운드에는 { $board }번 보드의 게임이 없습니다. 보드 번호는 각 스레드의 안내 메시지에 있습니다.
error-unreadable-result = 1-0, 0-1, 1/2-1/2 중에서 입력해 주세요. 백 부전승은 +-, 흑 부전승은 -+, 양쪽 부전패는 0-0입니다.
error-bracket-has-moved-on = 이미 다음 대진이 정해져 그 승부의 승자는 바꿀 수 없습니다. 끝난 결승은 어느 한쪽의 승리로만 고칠 수 있습니다.
error-nothing-to-export = 아직 게임이 없는 대회입니다. 시작한 뒤에 내보내 주세요.

help-tournaments =
    `/대회 목록`으로 대회를 찾고, 어느 채널에서든 `/대회 참가`로 참가합니다.
    `/대회 만들기`의 입력 창을 채워 참가자를 모으면 나머지는 자동으로 진행됩니다. 이벤트 관리 또는 메시지 관리 권한이 필요합니다.
    - `방식`: 스위스, 풀리그, 더블 풀리그, 토너먼트, 아레나. 2~128명이 참가할 수 있습니다.
    - `시작`에 `금요일 20:00`이나 `2시간 후`를 넣으면 그때 시작하고, `매주`를 켜면 매주 열립니다. 비워 두면 **시작**을 눌러 시작합니다.
    - 시작 15분 전에 참가자와 `역할`을 부릅니다. `체크인`을 켜면 응답한 참가자만 대진에 넣고, `최저레이팅`과 `최고레이팅`으로 부를 나눕니다.
    - **참가**를 눌러 두면 게임마다 보드 스레드에서 알려 드립니다. 대회 게임은 취소, 무르기, 보관을 할 수 없습니다.
    - 첫 수를 제때 두지 않으면 레이팅 변동 없이 부전패하고, **출석**을 누르거나 `/대회 참가`를 입력할 때까지 자리 비움 상태가 됩니다. 한 수마다 시간을 주는 대회에서는 미리 알려 드리고, 한 번 놓쳐도 대진에 남습니다.
    - 대회 시각에 봇이 꺼져 있었다면 대회를 연기하고 주최자에게 묻습니다.
    - `/대회 순위`로 결과표를 보고, `/대회 내보내기`로 TRF, PGN, CSV 파일을 받습니다.
    - `/대회 휴식`으로 스위스의 한 라운드를 쉬고 0.5점을 받습니다. 한 수에 하루 이상 주는 풀리그는 동시에 8판까지 두고, `/휴가`로 시계를 멈출 수 있습니다.
    - 주최자는 `/대회 수정`, `/대회 건너뛰기`, `/대회 결과`, `/대회 다시두기`, `/대회 추가`, `/대회 휴식`, `/대회 제외`, `/대회 취소`를 쓸 수 있습니다.
    -# 스위스 대진과 동점자 순위는 FIDE의 Gacrux로 계산합니다: <https://www.gacrux.no>
    .title = 대회

command-tournament = 대회
    .about = 자동으로 진행되는 체스 대회
command-tournament-create = 만들기
    .about = 이 채널에서 대회를 엽니다
command-tournament-create-name = 이름
    .about = 대회 이름. 옵션을 모두 비우면 입력 창이 열립니다
command-tournament-create-format = 방식
    .about = 비워 두면 스위스
command-tournament-create-rounds = 라운드
    .about = 스위스의 라운드 수(1~30). 비워 두면 인원에 맞춥니다
command-tournament-create-minutes = 진행시간
    .about = 아레나를 진행할 시간(5~720분). 비워 두면 60분
command-tournament-create-clock = 시계
    .about = 제한 시간. 예: 3+2, 1d(한 수에 하루). 비워 두면 10+5, 아레나는 5+3
command-tournament-create-starts = 시작
    .about = 예: 2시간 후, 20:00, 금요일 20:00, 2027-03-14 19:30. 비워 두면 직접 시작합니다
command-tournament-create-pause = 휴식
    .about = 라운드 사이의 휴식. 예: 30초, 5분, 1일, 수동. 비워 두면 1분
command-tournament-create-weekly = 매주
    .about = 매주 같은 시각에 다시 엽니다
command-tournament-join = 참가
    .about = 대회에 참가하거나 복귀합니다
command-tournament-leave = 나가기
    .about = 대회 참가를 취소하거나 도중에 빠집니다
command-tournament-start = 시작
    .about = 대회나 다음 라운드를 지금 시작합니다
command-tournament-standings = 순위
    .about = 순위와 결과표 또는 대진표를 봅니다
command-tournament-cancel = 취소
    .about = 대회를 취소합니다
command-tournament-result = 결과
    .about = 보드의 결과를 입력하거나 고칩니다
command-tournament-result-board = 보드
    .about = 보드 번호
command-tournament-result-result = 결과
    .about = 1-0, 0-1, 1/2-1/2 또는 부전승
command-tournament-result-round = 라운드
    .about = 비워 두면 가장 최근 라운드
command-tournament-remove = 제외
    .about = 참가자를 대회에서 제외합니다
command-tournament-remove-player = 대상
    .about = 제외할 참가자
command-tournament-export = 내보내기
    .about = 대회 기록을 파일로 받습니다
command-tournament-export-format = 형식
    .about = 대진 프로그램용은 TRF, 전체 기보는 PGN, 순위표는 CSV
option-tournament = 대회
    .about = 대회가 여러 개일 때 고를 대회
