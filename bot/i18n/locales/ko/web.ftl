# The browser board in Discord.

command-board = 보드
    .about = 브라우저에서 두거나 관전하고 퍼즐을 풀 수 있는 전용 링크를 받습니다
command-board-game = 게임
    .about = 열 게임. 비워 두면 이 채널에서 진행 중인 게임
button-open-board = 보드 열기
web-link = ### [보드 열기](<{ $link }>)
web-link-note = -# 본인으로 로그인되는 링크이니 다른 사람에게 보내지 마세요. { $minutes }분 안에 한 번만 쓸 수 있습니다.
error-no-browser-board = 봇 운영자가 브라우저 보드를 껐습니다. 모든 게임은 여기에서 계속 둘 수 있습니다.

# What the server words for a page. The page's own words are in page.ftl.

web-local-player = 본인
web-put-away = 게임을 저장하고 보관했습니다.
web-on-vacation = 휴가 중
web-offer =
    { $kind ->
        [draw] { $player } 님이 무승부를 제안합니다.
        [undo] { $player } 님이 마지막 수를 무르자고 요청합니다.
        [end] { $player } 님이 게임을 보관하고 나중에 두자고 요청합니다.
        [resume] { $player } 님이 이어서 두자고 요청합니다.
       *[rematch] { $player } 님이 재대국을 신청합니다.
    }
web-declined =
    { $kind ->
        [rematch] 재대국 신청이 취소되었습니다.
        [draw] 상대가 무승부 제안을 거절했습니다.
        [undo] 상대가 무르기 요청을 거절했습니다.
       *[other] 상대가 요청을 거절했습니다.
    }
web-challenged = { $player } 님의 대국 신청: { $terms }
web-challenging = 보낸 대국 신청({ $player }): { $terms }
web-round = { $round }/{ $rounds }라운드
web-tournament-note =
    { $state ->
        [waiting] 이 페이지를 열어 두면 다음 보드가 자동으로 열립니다.
        [paused] 게임에 불참해 대진에서 잠시 빠졌습니다. Discord에서 /대회 참가 명령어로 돌아올 수 있습니다.
        [outside] 참가하려면 Discord에서 /대회 참가 명령어를 써 주세요.
        [held] 대회가 연기되었습니다.
       *[none] { "" }
    }
error-page-is-outdated = 이 페이지에서는 할 수 없는 동작입니다. 새로 고친 뒤 다시 시도해 주세요.
error-page-failed = 봇에 문제가 생겼습니다. 잠시 후 다시 시도해 주세요.
error-accept-in-discord = 이 게임에는 새 스레드가 필요합니다. Discord의 대국 신청 메시지에서 수락을 눌러 주세요.
error-ask-from-its-channel = 게임은 원래 채널에서 진행됩니다. 먼저 그 채널에서 /보드 명령어를 써 주세요.
