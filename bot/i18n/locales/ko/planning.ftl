# A tournament's plan.

plan-clock = 제한 시간 { $clock }
plan-limit =
    { $rating ->
        [0]
            { $limit ->
                [min_rating] 레이팅 하한 없음
               *[max_rating] 레이팅 상한 없음
            }
       *[other]
            { $limit ->
                [min_rating] 레이팅 { $rating } 이상
               *[max_rating] 레이팅 { $rating } 이하
            }
    }
plan-pause =
    라운드 사이 휴식 { $unit ->
        [none] 없음
        [days] { $count }일
        [hours] { $count }시간
        [minutes] { $count }분
       *[seconds] { $count }초
    }
plan-pause-manual = 라운드마다 주최자가 시작
plan-limits = 레이팅 { $lowest }~{ $highest }
plan-check-in = 체크인
plan-check-in-later = 시작 15분 전부터 체크인을 받고, 체크인한 참가자만 대진에 들어갑니다.
plan-check-in-open = **체크인을 받고 있습니다.** ✅ 표시가 있는 참가자만 대진에 들어갑니다.
plan-calls-role = -# 시작 15분 전에 { $role } 역할을 부릅니다.
plan-leaves-out = **아직 체크인하지 않은 { $count }명은 대진에서 빠집니다.**
calendar-join = /대회 참가 명령어로 참가할 수 있습니다.

# The form, and suggestions.

plan-form = 대회 만들기
plan-form-name = 대회 이름
    .example = 금요 블리츠
plan-form-starts = 언제 시작할까요?
    .hint = 기준 시간대: { $zone }. 비워 두면 직접 시작합니다.
    .example = 금요일 20:00, 내일 저녁 8시, 2시간 후
plan-form-format = 방식
plan-form-about =
    { $format ->
        [round-robin] 모든 참가자와 한 번씩 둡니다
        [double-round-robin] 모든 참가자와 흑백을 바꿔 두 번씩 둡니다
        [knockout] 지면 탈락합니다
        [arena] 한 시간 동안 되도록 많이 둡니다
       *[swiss] 라운드마다 점수가 비슷한 상대와 둡니다
    }
plan-form-clock = 제한 시간
plan-form-kind = 반복과 레이팅
plan-form-kinds =
    { $kind ->
        [once-rated] 한 번만, 레이팅전
        [weekly] 매주, 친선전
        [weekly-rated] 매주, 레이팅전
       *[once] 한 번만, 친선전
    }
plan-usual-starts = 30분 후, 1시간 후, 오늘 20:00, 내일 20:00, 금요일 20:00, 토요일 15:00, 일요일 15:00
plan-weekdays = 월 화 수 목 금 토 일
plan-start =
    { $date }({ $weekday }) { $time } (지금부터 { $count }{ $unit ->
        [days] 일
        [hours] 시간
       *[minutes] 분
    } 후)

# A change of plan.

plan-edited =
    { $weeks ->
        [all-weeks] **{ $name }** 대회를 이번 주부터 바꿨습니다. 한 주만 바꾸려면 `적용범위` 옵션을 넣어 주세요.
        [this-week] **{ $name }** 대회를 이번 주만 바꿨습니다.
        [later-weeks] **{ $name }** 대회를 다음 주부터 바꿨습니다. 이번 주는 그대로입니다.
       *[single] **{ $name }** 대회를 바꿨습니다.
    }
plan-rest-is-made = 동의가 필요한 것은 진행 중인 대회뿐입니다. 새 이름과 다음 주부터의 설정은 이미 저장했습니다.
plan-entrants-stay = -# 이미 참가한 사람은 레이팅과 상관없이 그대로 남습니다.
plan-next = 그다음 대회: **{ $name }** ·
plan-ask-skip = { $date }에 열릴 **{ $name }** 대회를 건너뛸까요? 그다음 대회는 { $next }에 열립니다.
plan-skipped = 한 주를 건너뜁니다. **{ $name }** 대회는 { $next }에 다시 열립니다.
button-skip-week = 건너뛰기
button-keep-it = 그대로 두기
mod-act-edit = { $moderator } 님이 #{ $tournament } 대회를 변경했습니다: **{ $changes }**
ruling-proposal-edit = 진행 중인 #{ $tournament } 대회 변경: **{ $changes }**

# Calls to the entrants.

summons-soon =
    { $state ->
        [running] ⏰ **{ $name }** 대회가 { $when }에 다시 시작됩니다.
       *[lobby] ⏰ **{ $name }** 대회가 { $when }에 시작됩니다.
    }
summons-check-in = 시작 전에 **체크인**을 눌러야 대진에 들어갑니다.
summons-changed =
    { $state ->
        [running] 📝 **{ $name }** 대회의 제한 시간이 바뀌었습니다. 앞으로 시작하는 게임부터 적용됩니다.
       *[lobby] 📝 **{ $name }** 대회 안내가 바뀌었습니다. 참가 신청은 그대로 남아 있습니다.
    }
summons-skipped = { $date }에는 **{ $name }** 대회를 쉽니다. 다음 대회는 { $next }에 열리고, 참가 신청을 새로 받습니다.
summons-left-out = 체크인하지 않은 참가자를 빼고 **{ $name }** 대회를 시작했습니다.
summons-join-late = **참가**를 누르면 다음 대진부터 들어갑니다.
summons-bye =
    { $format ->
        [swiss] **{ $name }** · { $round }라운드는 부전승입니다. 게임 없이 1점을 받습니다.
        [knockout] **{ $name }** · { $round }라운드는 부전승입니다. 게임 없이 올라갑니다.
       *[round-robin] **{ $name }** · 참가자가 홀수여서 { $round }라운드는 쉬는 차례입니다.
    }

# /tournament list, and /games.

listing-title = ### 대회 목록
listing-empty = 볼 수 있는 채널에 열린 대회가 없습니다. 이벤트 관리 권한이 있으면 `/대회 만들기`로 열 수 있습니다.
listing-state =
    { $state ->
        [check-in] 🔔 **지금 체크인해 주세요**
        [entered] ✅ 참가 신청함
        [held] ⏳ 연기됨
        [running] 🟢 진행 중
        [over] 🏁 종료
       *[lobby] 📅 모집 중
    }
listing-players = { $count }명
around-title = ### 상대를 찾는 게임과 다가오는 대회
around-empty = 상대를 찾는 사람도, 다가오는 대회도 없습니다.
around-challenge = ⚔️ 상대 구함
around-your-side = 수락하면 { WORD($side) }
around-own-position = 지정한 포지션에서 시작
around-match = { $player } 님이 같은 조건으로 상대를 기다리고 있습니다. 수락하면 바로 시작하고, 방금 올린 신청은 취소됩니다.
around-button-all = 신청과 대회 모두 보기
around-button-games = 게임 목록

error-nothing-to-change = 바뀌는 내용이 없습니다. 시작이나 시계처럼 바꿀 옵션을 넣어 주세요.
error-overlap-is-fixed = 그렇게 바꾸면 리그처럼 여러 라운드를 함께 진행할지가 달라집니다. 대회가 시작된 뒤에는 바꿀 수 없습니다.
error-too-late-to-change = 이미 시작한 대회입니다. 이름, 라운드, 진행 시간, 시계, 휴식, 레이팅 제한만 바꿀 수 있습니다.
error-not-weekly = 매주 여는 대회가 아닙니다. /대회 수정 명령어로 시각을 옮기거나 /대회 취소 명령어로 취소해 주세요.
error-check-in-needs-start = 체크인은 시작 15분 전부터 받으므로 시작 시각이 필요합니다. 시작 옵션을 넣어 주세요. 예: 금요일 20:00
error-check-in-needs-time = 체크인할 시간이 필요합니다. 시작 시각을 { $minutes }분보다 뒤로 정해 주세요.
error-too-few-checked-in = 체크인한 참가자가 두 명이 안 됩니다. 더 체크인할 때까지 기다려 주세요.
error-rounds-are-paired = 이미 { $round }라운드 대진이 나왔습니다. 라운드 수를 { $round } 이상으로 입력해 주세요.
error-arena-is-past-that = 아레나가 이미 그보다 오래 진행되었습니다. 진행 시간을 더 길게 입력해 주세요.
error-clock-of-another-kind = 시작한 대회에서는 게임 전체의 제한 시간(10+5)과 한 수마다 주는 시간(1d)을 서로 바꿀 수 없습니다.
error-rating-limits-cross = 최저 레이팅({ $lowest })이 최고 레이팅({ $highest })보다 높아 아무도 참가할 수 없습니다.
error-cannot-call-everyone = 서버의 모든 사람을 부르지는 않습니다. 원하는 사람만 받는 역할을 골라 주세요.
error-may-not-call-role = 본인과 주최자가 직접 멘션할 수 있는 역할만 부를 수 있습니다. 다른 역할을 고르거나, 누구나 멘션할 수 있는 역할로 바꿔 주세요.
error-bot-may-not-call-role = 봇이 그 역할을 멘션할 수 없습니다. 누구나 멘션할 수 있는 역할로 바꾸거나, 봇에 모든 역할을 멘션할 권한을 주어야 합니다.

word-all-weeks = 이번 주부터 계속
word-this-week = 이번 주만
word-later-weeks = 다음 주부터
word-start-time = 시작 시각
word-round-count = 라운드 수
word-rating-limits = 레이팅 제한
word-called-role = 부를 역할
option-min-rating = 최저레이팅
    .about = 참가할 수 있는 가장 낮은 레이팅(이 서버 기준)
option-max-rating = 최고레이팅
    .about = 참가할 수 있는 가장 높은 레이팅(이 서버 기준)
option-check-in = 체크인
    .about = 시작 전 15분 동안 체크인한 참가자만 대진에 넣습니다
option-role = 역할
    .about = 시작 15분 전에 부를 역할
command-tournament-edit = 수정
    .about = 대회나 매주 여는 대회의 설정을 바꿉니다
command-tournament-edit-name = 이름
    .about = 새 이름
command-tournament-edit-format = 방식
    .about = 새 방식
command-tournament-edit-rounds = 라운드
    .about = 스위스의 라운드 수(1~30)
command-tournament-edit-minutes = 진행시간
    .about = 아레나를 진행할 시간(5~720분)
command-tournament-edit-starts = 시작
    .about = 새 시작 시각. 예: 2시간 후, 21:00, 토요일 20:00
command-tournament-edit-pause = 휴식
    .about = 라운드 사이의 휴식. 예: 30초, 5분, 1일, 수동
command-tournament-edit-weekly = 매주
    .about = 매주 다시 열지 정합니다. 끄면 이번이 마지막입니다
command-tournament-edit-weeks = 적용범위
    .about = 매주 여는 대회에서 바꿀 주. 비워 두면 이번 주부터 계속
command-tournament-edit-clear = 해제
    .about = 없앨 설정
command-tournament-skip = 건너뛰기
    .about = 매주 여는 대회를 한 주 쉽니다
command-tournament-list = 목록
    .about = 이 서버의 예정된 대회, 진행 중인 대회, 지난 대회를 봅니다
