# A ruling that is not made yet.

ruling-proposal-decide = #{ $game } 게임({ $player } 대 { $opponent }) 판정: { $old } → **{ $new }**
ruling-proposal-void = #{ $game } 게임({ $player } 대 { $opponent }) 무효 처리 (현재: { $old })
ruling-proposal-void-all = { $player } 님의 게임 { $games }판 모두 무효 처리
ruling-proposal-ban = { $player } 님의 레이팅전과 대회 참가 정지
ruling-proposal-unban = { $player } 님의 참가 정지 해제
ruling-proposal-score = { $player } 대 { $opponent } 결과 입력: { $old } → **{ $new }**
ruling-proposal-remove = { $player } 님을 #{ $tournament } 대회에서 제외
ruling-proposal-cancel = #{ $tournament } 대회 취소 (진행 중인 게임은 승패 없이 끝나고, 시상도 하지 않습니다)
ruling-proposal-end-season = 지금 시즌 종료 (현재 { $moderator } 님이 1위입니다)
ruling-proposal-add = { $player } 님을 #{ $tournament } 대회에 추가
ruling-proposal-replay = { $player } 대 { $opponent } 게임을 처음부터 다시 두기 (현재: { $old })
ruling-proposal-bye = { $player } 님의 { $round }라운드를 게임 없이 0.5점 휴식으로 처리
ruling-proposal-rating = { $player } 님의 시작 레이팅: **{ $rating }**
ruling-proposal-record = 오프라인 레이팅전 등록({ $player } 대 { $opponent }): **{ $new }**
ruling-ends = **아직 진행 중인 게임 { $count }판이 끝납니다.** 끝난 게임은 이어서 둘 수 없습니다. 계속할까요?
ruling-earlier-round = -# 지난 라운드의 결과라면 취소하고 `라운드` 옵션을 넣어 주세요.
ruling-partial = 다른 채널에서 둔 게임은 그대로 남습니다. 그 게임은 서버 관리자가 무효 처리할 수 있습니다.
ruling-will-wait = -# 본인에게 유리할 수 있는 판정이라, 다른 사람이 동의해야 적용됩니다.
button-end-game = 게임 끝내기
ruling-waits = 아직 바뀐 것은 없습니다. 본인에게 유리할 수 있는 판정이라 { $channel }에서 동의를 구합니다. 요청은 { $when }에 만료됩니다. 다른 관리자가 직접 판정해도 됩니다.

# Consent, and the announcement.

ruling-request = ⚖️ { $moderator } 님이 본인에게 유리할 수 있는 판정에 동의를 구합니다.
ruling-needs-players =
    동의가 필요한 사람: { $players }
    이 판정으로 이득을 보지 않는 관리자가 대신 동의해도 적용됩니다. 요청은 { $when }에 만료됩니다.
ruling-needs-moderator = 이 판정으로 이득을 보지 않는 관리자가 동의해야 적용됩니다. 요청은 { $when }에 만료됩니다.
button-agree = 동의
button-refuse = 거절
ruling-refused = 요청이 거절되었습니다. 아무것도 바뀌지 않았습니다.
ruling-closed = ⚖️ 마감된 동의 요청입니다. 이미 처리했거나, 만료되었거나, 그사이 상황이 바뀌었습니다.
ruling-affects = 해당 게임의 대국자: { $players }

error-not-a-moderator-there = 그 게임의 채널에서 메시지 관리 권한이 필요합니다. 권한이 있다면 그 채널이나 스레드에서 명령어를 써 주세요.
error-not-a-server-moderator = 이 채널만이 아니라 서버 전체에서, 역할로 받은 메시지 관리 권한이 필요합니다. 봇이 멤버가 아닌 서버에서는 서버 관리 권한도 필요합니다.
error-ruling-has-lapsed = 이미 처리했거나 만료된 요청입니다. 명령어를 다시 써 주세요.
error-ruling-is-outdated = 그사이 게임 상황이 바뀌어 아무것도 하지 않았습니다. 여전히 필요하면 명령어를 다시 써 주세요.
error-too-many-requests = 동의를 받지 못한 요청은 하루에 { $most }개까지입니다. 다른 관리자에게 판정을 부탁해 주세요.
error-not-yours-to-answer = 동의를 요청받은 대국자나 이 게임의 관리자만 답할 수 있습니다.
error-favours-you-too = 본인에게 유리할 수 있는 판정이라 다른 사람이 동의해야 합니다.

# Which event, and when.

tournament-which = 대회가 여러 개 있습니다. 어느 대회인지 골라 주세요.
error-which-tournament = 대회가 여러 개 있습니다. 대회 옵션에서 하나를 골라 주세요.
tournament-ask-start = **{ $name }** 대회는 { $date }({ $when })에 시작할 예정입니다. 지금까지 신청한 참가자만으로 바로 시작할까요?
tournament-uses-up-week = 지금 시작하면 예정된 시각에는 열리지 않고, 다음 대회는 그 일주일 뒤에 열립니다.
button-start-now = 지금 시작
