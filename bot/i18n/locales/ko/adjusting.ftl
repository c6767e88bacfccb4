# Byes.

bye-granted = **{ $name }** 대회 { $round }라운드는 게임 없이 쉬고 0.5점을 받습니다. 다른 라운드는 평소대로 대진에 들어갑니다.
bye-taken-back = 휴식을 취소했습니다. **{ $name }** 대회 { $round }라운드 대진에 들어갑니다.
bye-list = { $round }라운드 0.5점 휴식: { $players }
button-play-after-all = 휴식 취소
error-byes-need-swiss = 0.5점 휴식은 스위스 대회에만 있습니다. 이 대회에서 빠지려면 /대회 나가기 명령어를 써 주세요.
error-join-before-bye = 이 대회의 참가자가 아닙니다. 먼저 /대회 참가 명령어를 써 주세요.
error-no-such-round = 이 대회는 { $last }라운드까지입니다. 그중 아직 대진이 나오지 않은 라운드만 쉴 수 있습니다.
error-already-paired = { $round }라운드는 이미 대진이 나왔습니다. 휴식은 대진이 나오기 전에만 바꿀 수 있으니, 그 뒤의 라운드를 입력해 주세요.
error-already-has-bye = 이미 { $round }라운드를 쉬기로 한 참가자입니다.
error-bye-needs-organiser = 휴식은 대회마다 { $most }번까지, 그 라운드의 대진이 나오기 전에 신청할 수 있습니다. 마지막 라운드는 대회 시작 전에만 됩니다. 그 밖에는 주최자에게 부탁해 주세요.

# Adding and replaying.

error-already-entered = 이미 이 대회에 참가 중인 사람입니다.
error-player-is-knocked-out = 이미 탈락한 참가자입니다. 다음 라운드의 대진이 나오기 전이라면 /대회 다시두기 명령어나 /대회 결과 명령어로 바꿀 수 있습니다.
error-nothing-to-replay = 그 보드의 게임은 아직 시작하지 않아 다시 둘 것이 없습니다.
error-player-has-left = 두 사람 중에 중도 하차했거나 제외된 사람이 있습니다. 먼저 /대회 추가 명령어로 복귀시켜 주세요.
error-round-needed = 이 리그는 여러 라운드를 동시에 둡니다. 라운드도 입력해 주세요. 게임 스레드의 안내 메시지에 적혀 있습니다.

# A league.

league-progress = **리그 진행 중: 한 사람이 동시에 { $most }판까지 둡니다.** 본인의 게임은 `/게임목록`에 있습니다.

command-tournament-add = 추가
    .about = 다른 사람을 대회에 참가시키거나 복귀시킵니다
command-tournament-add-player = 대상
    .about = 참가시킬 사람 (레이팅 제한을 받지 않습니다)
command-tournament-replay = 다시두기
    .about = 한 보드의 게임이나 부전패를 무효로 하고 다시 두게 합니다
command-tournament-replay-board = 보드
    .about = 보드 번호
command-tournament-replay-round = 라운드
    .about = 비워 두면 가장 최근 라운드
command-tournament-bye = 휴식
    .about = 스위스 대회의 한 라운드를 쉬고 0.5점을 받습니다
command-tournament-bye-player = 대상
    .about = 주최자용: 쉴 참가자. 비워 두면 본인
command-tournament-bye-round = 라운드
    .about = 비워 두면 다음 라운드
