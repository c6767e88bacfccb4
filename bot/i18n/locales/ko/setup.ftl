# The first run at a terminal, why a start fails, and what `check` learns from Discord.

first-run-steps =
    Gambridge를 실행하려면 Discord 봇을 하나 만들어야 합니다. 비용은 들지 않습니다.

    1. https://discord.com/developers/applications 에서 New Application을 눌러 주세요.
    2. Bot 페이지에서 Reset Token, Copy를 차례로 눌러 주세요. Privileged Gateway Intents는 꺼 둡니다.
       같은 페이지의 Public Bot이 켜져 있으면 누구나 이 봇을 자기 서버에 추가할 수 있습니다.
    3. 토큰을 여기에 붙여 넣고 Enter를 눌러 주세요. 붙여 넣어도 화면에는 보이지 않습니다.

    그만두려면 Ctrl-C를 누르세요. 계정 없이 해 보려면: { PROGRAM() } play
first-run-ask = 토큰:
first-run-rejected = Discord에서 유효하지 않은 토큰입니다. Bot 페이지에서 Reset Token을 누르고 새 토큰을 붙여 넣어 주세요.
first-run-unreachable = Discord에 연결하지 못했습니다({ $reason }). 네트워크를 확인하고 토큰을 다시 붙여 넣어 주세요.
first-run-saved =
    { $name } 봇의 토큰을 확인하고 저장했습니다: { $path }
    이 파일은 아무에게도 보여 주지 말고, 다음에도 이 폴더에서 실행해 주세요. 연결하는 중입니다...
first-run-invite = 아래 링크를 열고 서버를 골라 주세요.
first-run-waiting = 봇이 서버에 들어오기를 기다립니다. 이 창은 그대로 두세요. 끄려면 Ctrl-C를 누르세요.
first-run-joined = 봇이 { $server } 서버에 들어왔습니다.
first-run-online = 봇이 서버 { $servers }곳에서 온라인 상태입니다.
first-run-play =
    채널에서 /도움말 또는 /체스 시작 명령어를 입력해 보세요. 이 창이 켜져 있는 동안 작동하며, Ctrl-C로 끕니다.
    명령어가 보이지 않으면 Discord를 새로 고치거나(Ctrl-R) 다음 명령어로 점검해 주세요: { PROGRAM() } check
error-not-a-token = 봇 토큰이 아닙니다. 토큰은 마침표로 이어진 세 부분이며 Application ID, Public Key, Client Secret과는 다릅니다. Bot 페이지에서 복사해 주세요. Ctrl-V가 안 되면 마우스 오른쪽 버튼으로 붙여 넣어 보세요.
error-unwritable-env-file = 토큰은 맞지만 파일에 저장하지 못했습니다: { $path } ({ $reason }). 쓰기 권한이 있는 폴더에서 실행하거나 DISCORD_TOKEN 환경 변수를 설정해 주세요.

error-discord-is-down = Discord 쪽 장애로 연결하지 못했습니다(HTTP { $status }). 잠시 후 다시 시도해 주세요. 장애 현황: https://discordstatus.com
error-discord-is-rationing = Discord가 이 봇 또는 이 IP 주소의 요청을 제한하고 있어 연결하지 못했습니다. { $minutes }분 후에 다시 시도해 주세요.
error-commands-refused = Discord가 명령어 등록을 거부했습니다: { $reason }. "{ PROGRAM() } check"로 애플리케이션 설정을 점검해 주세요. 설정에 문제가 없다면 Gambridge를 업그레이드하거나 이 메시지를 제보해 주세요.
error-request-refused = Discord가 이 봇의 요청을 거부했습니다: { $reason }. https://discord.com/developers/applications 에서 애플리케이션을 확인해 주세요.
error-certificate-not-trusted =
    Python이 서버의 인증서를 검증하지 못했습니다({ $reason }). { $system ->
        [darwin] python.org에서 받은 Python은 루트 인증서를 따로 설치해야 합니다: open "/Applications/Python { $python }/Install Certificates.command"
        [win32] Windows 업데이트로 루트 인증서를 갱신해 주세요.
       *[linux] 루트 인증서를 설치해 주세요: sudo apt install ca-certificates
    } (프록시나 백신이 HTTPS를 검사한다면 SSL_CERT_FILE 환경 변수에 그 인증서 파일을 지정해 주세요.)
error-certificate-out-of-date = 이 컴퓨터의 시각으로는 서버의 인증서가 유효 기간을 벗어납니다({ $reason }). 날짜와 시간을 맞춰 주세요. 시간이 맞다면 루트 인증서를 업데이트해 주세요.

check-discord = Discord: { $name } 봇의 토큰입니다.
check-discord-unreachable = Discord: 연결하지 못해 점검하지 않았습니다({ $reason }).
check-invite-link = 초대 링크: { $link }
check-install-scopes = 포털의 설치 링크: 스코프 { $scopes }
check-install-none = 포털의 설치 링크: 없습니다. 초대 링크를 써 주세요.
check-install-custom = 포털의 설치 링크: 직접 지정한 주소 { $link }
check-install-no-bot = 이 링크는 봇 없이 명령어만 추가하므로 알림을 올리거나 스레드를 만들 수 없습니다. 초대 링크를 쓰거나 Installation > Guild Install에 bot 스코프를 추가해 주세요.
check-install-lacks = 이 링크에 빠진 권한: { $permissions }. Installation > Guild Install에서 추가해 주세요.
check-no-user-install = 사람들이 앱을 자기 계정에 추가할 수 있게 하려면 Installation에서 User Install을 켜고 봇을 다시 시작해 주세요.
check-no-guild-install = Guild Install이 꺼져 있어 서버에 봇을 추가할 수 없고 서버용 명령어도 없습니다. Installation에서 켜고 봇을 다시 시작해 주세요.
check-public-bot = Public Bot: 켜져 있습니다. 누구나 이 봇을 자기 서버에 추가할 수 있습니다.
check-public-bot-advice = 다른 사람이 추가하지 못하게 하려면 Installation > Install Link를 None으로 바꾼 뒤 Bot > Public Bot을 꺼 주세요.
check-private-bot = Public Bot: 꺼져 있습니다. 초대 링크는 애플리케이션 소유자만 쓸 수 있습니다.
check-code-grant = Requires OAuth2 Code Grant가 켜져 있어 초대 링크가 작동하지 않습니다. Bot 페이지에서 꺼 주세요.
check-endpoint = Interactions Endpoint URL이 설정되어 있어 명령어가 이 봇에 오지 않습니다. General Information에서 지워 주세요.
check-no-servers = 서버: 없습니다. 초대 링크를 열어 주세요.
check-servers = 서버: { $servers }곳, 권한이 부족한 서버 { $lacking }곳.
check-servers-advice = 서버마다 초대 링크를 다시 열거나, 봇의 역할에 권한을 추가해 주세요.
check-everywhere = 모든 서버
check-in-server = { $server } 서버
check-commands = { $place }의 명령어: { $commands }
check-no-commands = { $place }의 명령어: 아직 없습니다. 봇을 실행하면 등록됩니다: { PROGRAM() } run
check-commands-left-over = 예전 DISCORD_GUILD_ID 설정으로 등록된 명령어입니다. 다음에 봇을 시작할 때 지웁니다.
check-not-in-that-server = 명령어: DISCORD_GUILD_ID에 적힌 서버({ $guild })에 봇이 없습니다. ID를 고치거나 초대 링크를 열어 주세요.
check-permission-read-messages = 채널 보기
check-permission-send-messages = 메시지 보내기
check-permission-attach-files = 파일 첨부
check-permission-read-message-history = 메시지 기록 보기
check-permission-create-public-threads = 공개 스레드 만들기
check-permission-send-messages-in-threads = 스레드에서 메시지 보내기

puzzle-offer =
    지금은 기본 제공 퍼즐만 있습니다. database.lichess.org에서 퍼즐 { $count }개를 백그라운드로 더 받을까요?
    약 25 MiB가 필요합니다. y 또는 n을 입력하고 Enter를 누르세요. 그동안에도 봇은 계속 작동합니다.
puzzle-offer-declined = 퍼즐을 받지 않습니다. 나중에 받으려면 다음 명령을 실행하세요: { PROGRAM() } puzzles fetch --limit { $limit }
puzzle-offer-fetching = Lichess 퍼즐을 백그라운드로 받고 있습니다. 도중에 봇을 끄면 다음에 터미널에서 실행할 때 이어서 받습니다.
puzzle-offer-done = Lichess 퍼즐을 모두 받았습니다. 바로 풀 수 있습니다.
puzzle-offer-failed = 퍼즐을 다 받지 못했습니다. 다시 시도하면서 원인을 보려면 다음 명령을 실행하세요: { PROGRAM() } puzzles fetch --limit { $limit }
check-only-bundled-puzzles = 기본 제공 퍼즐만 있어서 자주 푸는 사람에게는 금방 부족해집니다. 더 받으려면 다음 명령을 실행하세요: { PROGRAM() } puzzles fetch --limit 100000
