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

# For the host.

cli-web = 브라우저에서 체스를 두고 퍼즐을 풉니다
web-local-link =
    이 컴퓨터에서만 쓸 수 있는 보드를 열었습니다. Ctrl-C를 누르면 닫히고, 게임은 저장됩니다.
    { $link }
check-web-off = 브라우저 보드: 꺼져 있습니다. Discord에서 쓰려면 WEB_URL을 설정해 주세요. 먼저 써 보려면: "{ PROGRAM() } play --web"
check-web-works = 브라우저 보드: { $url } 주소가 응답하고 WebSocket도 연결됩니다.
check-web-ready = 브라우저 보드: { $url } 주소가 이 컴퓨터로 이어지고 WebSocket도 연결됩니다. 봇을 실행하면 쓸 수 있습니다.
check-web-unreachable =
    브라우저 보드: { $url } 주소가 보드로 이어지지 않습니다({ $reason }).
    프록시나 터널이 { $host }의 { $port }번 포트를 가리키게 해 주세요. 둘 다 없다면 WEB_HOST를 WEB_URL의 주소로 설정해 주세요. 참고: docs/web.md
check-web-no-socket =
    브라우저 보드: { $url } 주소가 응답하지만 WebSocket이 연결되지 않습니다({ $reason }).
    프록시가 Upgrade와 Origin 헤더를 전달하게 하고, WEB_URL을 바꿨다면 봇을 다시 시작해 주세요. 참고: docs/web.md
error-board-not-built =
    Gambridge를 설치할 때 npm이 없어서 브라우저 보드가 빠져 있습니다.
    Node.js와 npm을 설치한 뒤 설치 명령어를 다시 실행해 주세요(소스 폴더에서는 pip install -e .). Gambridge wheel로 설치하면 Node가 필요 없습니다.
error-invalid-web-url = WEB_URL은 도메인과 포트 뒤에 아무것도 없는 주소여야 합니다. 예: https://chess.example.org. 브라우저 보드가 필요 없으면 비워 두세요.
error-insecure-web-url =
    WEB_URL은 https:// 주소여야 합니다. 그렇지 않으면 중간에서 로그인 정보를 가로챌 수 있습니다.
    http:// 주소는 이 컴퓨터나 사설 네트워크에서만 쓸 수 있습니다. 예: http://192.168.0.10:8080. https 설정 방법: docs/web.md
error-invalid-web-port = WEB_PORT는 1~65535의 숫자여야 합니다.
error-invalid-web-host = WEB_HOST는 포트를 뺀 이 컴퓨터의 IP 주소여야 합니다. 예: 127.0.0.1, 모든 주소는 0.0.0.0
error-web-port-unusable = 브라우저 보드용 { $port }번 포트를 열 수 없습니다({ $reason }). WEB_PORT나 WEB_HOST를 바꾸거나, 그 포트를 쓰는 프로그램을 꺼 주세요.
error-web-is-for-chess = --web 옵션은 체스와 퍼즐용이며 --rules, --level, --color와 함께 쓸 수 있습니다. 다른 게임이나 --pgn에는 이 옵션을 빼 주세요.
