# Games that a moderator or an organiser has ruled on.

ending-decided =
    { $winner ->
        [none] 판정으로 무승부가 되었습니다.
       *[other] { WORD($winner) }의 판정승입니다.
    }
ending-recorded =
    { $winner ->
        [none] 오프라인에서 둔 게임으로, 무승부입니다.
       *[other] 오프라인에서 둔 게임으로, { WORD($winner) }의 승리입니다.
    }
ending-voided = 무효 처리된 게임입니다. 승패가 없고 레이팅에도 반영되지 않습니다.
ending-abandoned =
    { $winner ->
        [none] 기한 안에 이어서 두지 않아 승패 없이 끝났습니다.
       *[other] 기한 안에 이어서 두지 않아, 이어하기를 요청했던 { WORD($winner) }의 승리입니다.
    }
chess-rated-put-away = -# 레이팅전이므로 { $days }일이 지나면 상대의 동의 없이도 이어서 둘 수 있습니다.
chess-rated-stranded = -# 레이팅전이므로 { $days }일 안에 이어서 두지 않으면 끝납니다. 이어하기를 요청한 사람이 한쪽뿐이면 그쪽이 이깁니다.
chess-rating-limited = -# 한 상대에게서는 { $points }점까지만 얻을 수 있어, 이 게임은 레이팅에 다 반영되지 않았습니다.
challenge-quiet = -# 거듭된 신청이라 알림은 보내지 않았습니다.

# The log.

mod-act-decide = { $moderator } 님이 #{ $game } 게임({ $player } 대 { $opponent })을 판정했습니다: { $old } → { $new }
mod-act-void = { $moderator } 님이 #{ $game } 게임({ $player } 대 { $opponent })을 무효 처리했습니다. (이전: { $old })
mod-act-void-all = { $moderator } 님이 { $player } 님의 게임 { $games }판을 모두 무효 처리했습니다.
mod-act-withdraw = { $moderator } 님이 { $player } 님의 대국 신청을 취소했습니다.
mod-act-ban = { $moderator } 님이 { $player } 님의 레이팅전과 대회 참가를 정지했습니다.
mod-act-unban = { $moderator } 님이 { $player } 님의 참가 정지를 해제했습니다.
mod-act-score = { $moderator } 님이 #{ $tournament } 대회({ $player } 대 { $opponent })의 결과를 입력했습니다: { $old } → { $new }
mod-act-remove = { $moderator } 님이 { $player } 님을 #{ $tournament } 대회에서 제외했습니다.
mod-act-cancel = { $moderator } 님이 #{ $tournament } 대회를 취소했습니다.
mod-act-end-season = { $moderator } 님이 시즌을 종료했습니다.
mod-act-add = { $moderator } 님이 { $player } 님을 #{ $tournament } 대회에 참가시켰습니다.
mod-act-replay = { $moderator } 님이 #{ $tournament } 대회의 게임({ $player } 대 { $opponent })을 다시 두게 했습니다. (이전: { $old })
mod-act-bye = { $moderator } 님이 #{ $tournament } 대회 { $round }라운드에서 { $player } 님을 0.5점 휴식으로 처리했습니다.
mod-act-rating = { $moderator } 님이 { $player } 님의 시작 레이팅을 { $rating }점으로 정했습니다.
mod-act-record = { $moderator } 님이 오프라인에서 둔 #{ $game } 게임({ $player } 대 { $opponent })을 등록했습니다: { $new }
mod-act-walkouts = { $player } 님이 최근 { $days }일 동안 게임을 { $games }번 취소하거나 불참했습니다.
mod-result =
    { $result ->
        [white] 백 승
        [black] 흑 승
        [draw] 무승부
        [black-forfeits] 백 부전승
        [white-forfeits] 흑 부전승
        [both-forfeit] 양쪽 부전패
        [none] 승패 없음
       *[unfinished] 진행 중
    }
mod-own = ⚠️ **관리자 본인이 당사자입니다.**
mod-approved = { $approver } 님이 동의했습니다.
mod-reason = 사유: { $reason }
mod-after-void = -# 이 게임의 영향을 받은 레이팅은 다시 계산합니다. `/관리 판정`으로 결과를 되살릴 수 있습니다.
mod-after-void-all = -# 게임을 차례로 무효 처리하고, 영향을 받은 레이팅을 다시 계산합니다.
mod-after-replay = -# 이전 게임은 무효입니다. 두 사람 모두 둘 수 있게 되면 바로 새 게임을 시작합니다.
mod-after-rating = -# 아직 시작하지 않은 대회의 시드에 반영됩니다. 첫 레이팅전을 마치기 전까지는 바꿀 수 있습니다.
mod-after-record = -# 레이팅에 반영됩니다. `/관리 판정`으로 고치고 `/관리 무효`로 취소할 수 있습니다.
mod-after-ban = -# 레이팅전이 아닌 게임은 계속 둘 수 있습니다. 참가 중인 대회에서는 제외되고, 두고 있던 대회 게임은 부전패가 됩니다. 그 밖의 게임은 무효 처리하지 않으면 그대로 이어집니다.
mod-ask-void-all = 관리 권한이 있는 채널에서 { $player } 님이 사람과 둔 게임 { $games }판을 진행 중인 것까지 모두 무효 처리할까요? 레이팅은 이 게임들을 빼고 다시 계산합니다. 되돌리려면 한 판씩 다시 판정해야 합니다.
button-void-all = 모두 무효 처리
mod-log-title = ### 관리 기록 ({ $page }/{ $pages })
mod-log-acts = **최근 기록**
mod-log-empty = 아직 기록이 없습니다.
mod-banned = **참가 정지:** { $people }
mod-walkouts = **최근 { $days }일 동안의 취소와 불참**
mod-walkouts-row = - { $player } · 취소 { $aborts }번 · 불참 { $no_shows }번
mod-and-more = { $people } 외 { $count }명
mod-challenge = 대국 신청
error-moderators-only = 메시지 관리 권한이 필요합니다. 관리자에게 부탁해 주세요.
error-reason-too-long = 사유는 { $longest }자까지 적을 수 있습니다. 조금 줄여 주세요.
error-no-such-duel = 이 서버에서 두 사람이 둔 게임 중에 그 번호는 없습니다. 목록에서 골라 주세요.
error-still-a-challenge = 아직 수락되지 않은 대국 신청이라 판정할 수 없습니다. /관리 무효 명령어로 취소할 수 있습니다.
error-already-that-result = #{ $id } 게임은 이미 그렇게 처리되어 있습니다.
error-nothing-to-void = 그 사람이 이 서버에서 사람과 둔 게임 중에 무효 처리할 것이 없습니다.
error-game-or-player = 게임과 대국자 중 하나만 골라 주세요. 대국자를 고르면 그 사람의 게임을 모두 무효 처리합니다.
error-already-banned = 이미 참가가 정지된 사람입니다.
error-not-banned = 참가가 정지된 사람이 아닙니다. /관리 기록 명령어로 명단을 볼 수 있습니다.
error-banned-from-rated = 관리자가 이 서버의 레이팅전 참가를 정지했습니다. 레이팅전이 아닌 게임은 둘 수 있습니다.
error-opponent-is-banned = 상대는 이 서버에서 레이팅전을 둘 수 없습니다. 레이팅전을 끄고 신청해 주세요.
error-not-a-newcomer = 이 서버에서 이미 레이팅전을 둔 사람입니다. 시작 레이팅은 아직 레이팅전을 두지 않은 사람에게만 줄 수 있습니다.
error-same-player-twice = 백과 흑이 같은 사람입니다. 서로 다른 두 사람을 골라 주세요.
error-banned-player = 이 서버에서 레이팅전과 대회 참가가 정지된 사람이 있습니다. 먼저 관리자가 /관리 정지해제 명령어를 써야 합니다.
error-not-a-player-here = 봇이거나 이 서버의 멤버가 아닙니다. 서버 멤버를 골라 주세요.
error-player-cannot-see-channel = 결과를 이 채널에서 알리는데, 이 채널을 볼 수 없는 대국자가 있습니다. 두 사람 모두 볼 수 있는 채널에서 명령어를 써 주세요.

# Blocking.

block-added = { $player } 님을 차단했습니다. 이제 어느 서버에서도 서로 대국을 신청할 수 없습니다. 상대에게는 알리지 않습니다.
block-removed = { $player } 님의 차단을 해제했습니다.
block-list = -# 차단한 사람: { $people }
error-cannot-block-yourself = 본인은 차단할 수 없습니다. 다른 사람을 골라 주세요.
error-too-many-blocks = { $limit }명까지 차단할 수 있습니다. 먼저 /차단 해제 명령어를 써 주세요.
error-not-blocked = 차단한 사람이 아닙니다.
error-you-block-them = 차단한 상대입니다. 함께 두려면 먼저 /차단 해제 명령어를 써 주세요.
error-opponent-unavailable = 지금은 그 사람과 둘 수 없습니다. 다른 상대를 골라 주세요.

# Commands.

command-mod = 관리
    .about = 관리자용 도구
command-mod-decide = 판정
    .about = 멈췄거나 끝난 게임의 결과를 정합니다
command-mod-decide-game = 게임
    .about = 이 서버의 게임 (번호나 대국자 이름으로 검색)
command-mod-decide-result = 결과
    .about = 이긴 쪽 또는 무승부
command-mod-void = 무효
    .about = 게임 하나나 한 사람의 모든 게임을 무효 처리하거나, 대국 신청을 취소합니다
command-mod-void-game = 게임
    .about = 게임이나 대국 신청 (번호나 대국자 이름으로 검색)
command-mod-void-player = 대국자
    .about = 이 사람의 게임을 모두 무효 처리
command-mod-record = 결과등록
    .about = 오프라인에서 둔 게임을 등록합니다. 레이팅에 반영하고 두 대국자에게 알립니다
command-mod-record-white = 백
    .about = 백을 잡은 사람
command-mod-record-black = 흑
    .about = 흑을 잡은 사람
command-mod-record-result = 결과
    .about = 이긴 쪽 또는 무승부
command-mod-rating = 레이팅
    .about = 새로 온 사람의 시작 레이팅을 정합니다
command-mod-rating-player = 대상
    .about = 이 서버에서 아직 레이팅전을 두지 않은 사람
command-mod-rating-rating = 레이팅
    .about = 1500 대신 쓸 값 (100부터 3000까지)
command-mod-ban = 정지
    .about = 레이팅전과 대회 참가를 정지합니다
command-mod-ban-player = 대상
    .about = 참가를 정지할 사람
command-mod-unban = 정지해제
    .about = 참가 정지를 해제합니다
command-mod-unban-player = 대상
    .about = 정지를 해제할 사람
command-mod-log = 기록
    .about = 관리자의 조치, 참가 정지 명단, 취소와 불참이 잦은 사람을 봅니다
command-mod-log-player = 대상
    .about = 이 사람과 관련된 기록만 보기
option-reason = 사유
    .about = 관리 기록에 남길 사유
command-block = 차단
    .about = 함께 두고 싶지 않은 사람
command-block-add = 추가
    .about = 이 사람의 대국 신청을 받지 않습니다
command-block-add-player = 대상
    .about = 차단할 사람
command-block-remove = 해제
    .about = 이 사람의 대국 신청을 다시 받습니다
command-block-remove-player = 대상
    .about = 차단을 해제할 사람
word-draw = 무승부
help-moderation =
    누구나 `/차단 추가`로 다른 사람을 차단할 수 있습니다. 차단하면 서로 대국을 신청할 수 없고, `/차단 해제`로 풉니다.
    `/관리`를 쓰려면 그 게임의 채널에서 메시지 관리 권한이 필요합니다. 참가 정지, 시작 레이팅, 결과 등록, 한 사람의 모든 게임 무효 처리는 서버 전체에서 이 권한이 있어야 합니다.
    - `/관리 판정`: 멈췄거나 끝난 게임의 결과를 정합니다.
    - `/관리 무효`: 게임 하나나 한 사람의 모든 게임을 무효 처리하고 레이팅을 다시 계산합니다. 대국 신청도 취소할 수 있습니다.
    - `/관리 결과등록`: 오프라인에서 둔 게임을 레이팅에 반영합니다. `/관리 레이팅`: 새로 온 사람의 시작 레이팅을 정합니다.
    - `/관리 정지`, `/관리 정지해제`: 레이팅전과 대회 참가를 정지하거나 풉니다.
    - `/관리 기록`: 누가 어떤 조치를 왜 했는지, 참가 정지 명단, 취소와 불참이 잦은 사람을 봅니다.
    판정은 게임을 둔 곳에 공지됩니다. 본인에게 유리할 수 있는 판정은 상대나 다른 관리자가 동의해야 적용됩니다. `/설정`의 `관리기록`에 채널을 정하면 조치가 그 채널에도 올라갑니다.
    .title = 차단과 관리
