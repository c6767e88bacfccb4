# The command line, for whoever runs the bot.

cli-about = Discord와 터미널에서 즐기는 체스와 다리 건너기 게임입니다.
cli-run = Discord 봇을 실행합니다 (기본값)
cli-play = 터미널에서 게임을 합니다
cli-lang = 언어 (기본값: 시스템 언어)
cli-level = 레벨 1~8의 컴퓨터와 둡니다
cli-grade = 단서 다리의 난이도 또는 대결하는 컴퓨터의 실력
cli-color = 플레이할 진영 (기본값: white)
cli-pgn = PGN 파일에서 게임을 불러옵니다
cli-check = 설정, 엔진, 데이터베이스, Discord 애플리케이션을 점검합니다
cli-backup = 데이터베이스를 복사합니다 (봇 실행 중에도 가능)
cli-puzzles = Lichess 데이터베이스의 퍼즐을 추가합니다
cli-import = Lichess 퍼즐 데이터베이스(.csv, .csv.zst)를 가져옵니다
check-env-file = 설정: 환경 변수를 먼저 읽고, 없는 값은 { $path } 파일에서 읽습니다.
check-no-env-file = 설정: 환경 변수만 사용합니다. { $path } 파일이 없습니다.
check-set = 설정됨 (표시하지 않음)
check-unset = 설정되지 않음
check-engine = 엔진: { $name } ({ $path })
check-engine-broken = 엔진: { $path } 파일이 체스 엔진으로 실행되지 않습니다. STOCKFISH_PATH를 확인해 주세요.
check-no-engine =
    엔진: Stockfish를 찾지 못해 레벨 4~8과 복기를 쓸 수 없습니다. { $system ->
        [win32] https://stockfishchess.org 에서 받은 파일을 이 폴더에 풀거나
        [darwin] 설치하거나(brew install stockfish)
       *[linux] 설치하거나(sudo apt install stockfish)
    } STOCKFISH_PATH를 설정해 주세요.
check-no-database = 데이터베이스: 아직 없습니다. 첫 게임을 시작할 때 만들어집니다.
check-database = 데이터베이스: 정상. 형식 { $format }, 체스 게임 { $games }개(진행 중 { $live }개).
check-puzzles = 퍼즐: { $puzzles }개 (기본 제공 { $bundled }개, 가져온 퍼즐 { $imported }개).
backup-done = 백업을 저장했습니다: { $path }
cli-fetch = Lichess 퍼즐 데이터베이스를 내려받으면서 바로 가져옵니다
cli-fetch-limit = 앞에서부터 퍼즐 N개만 가져옵니다
cli-fetch-url = 사본을 받을 다른 주소
puzzles-fetching = 내려받는 중: { $url }. Ctrl-C로 멈췄다가 다시 실행해도 됩니다. 받은 퍼즐은 그대로 남습니다.
puzzles-so-far = 퍼즐 { $count }개
puzzles-imported = 새 퍼즐 { $added }개, 이미 있던 퍼즐 { $known }개, 잘못된 행 { $bad }개.
puzzles-bad-row =
    { $problem ->
        [cut] { $line }행: 파일이 행 중간에서 끝납니다
        [fen] { $line }행: FEN이 올바른 포지션이 아닙니다
        [moves] { $line }행: 수순이 규칙에 어긋나거나 푸는 쪽의 수로 끝나지 않습니다
        [rating] { $line }행: 레이팅이 0~3999의 정수가 아닙니다
       *[columns] { $line }행: PuzzleId, FEN, Moves, Rating 중 빠진 값이 있습니다
    }
database-unwritable = 데이터베이스에 쓸 수 없습니다: { $path } ({ $reason }). 폴더의 권한과 남은 공간을 확인하거나 GAMBRIDGE_DB를 쓰기 가능한 경로로 바꿔 주세요.
database-foreign = Gambridge 데이터베이스가 아니어서 그대로 두었습니다: { $path } ({ $reason }). GAMBRIDGE_DB를 다른 파일로 바꾸거나 백업을 복원해 주세요.
database-newer = 더 최신 버전의 Gambridge에서 만든 데이터베이스여서 그대로 두었습니다: { $path } ({ $reason }). Gambridge를 업그레이드하거나 이전 백업을 복원해 주세요.
database-migration-failed = 데이터베이스 업그레이드에 실패해 원래대로 되돌렸습니다: { $path } ({ $reason }). 이전 버전으로 실행하고 문제를 알려 주세요.
error-token-missing = DISCORD_TOKEN이 설정되지 않았습니다. https://discord.com/developers/applications 에서 봇을 만들고, Bot 페이지의 토큰을 .env에 DISCORD_TOKEN=... 형식으로 넣어 주세요. 터미널에서 { PROGRAM() } run 명령어를 실행하면 이 과정을 안내합니다. 계정 없이 해 보려면: { PROGRAM() } play
error-token-rejected = DISCORD_TOKEN이 유효하지 않아 Discord에 로그인하지 못했습니다. https://discord.com/developers/applications 의 Bot 페이지에서 Reset Token을 누르고 새 토큰을 .env에 넣어 주세요.
error-already-running = 다른 "{ PROGRAM() } run"이 이미 이 데이터베이스를 쓰고 있습니다: { $path }. 먼저 그 프로세스를 끄거나 GAMBRIDGE_DB를 따로 지정해 주세요.
error-not-in-that-server = DISCORD_GUILD_ID에 적힌 서버({ $guild })에 봇이 없습니다. ID를 고치거나, 봇을 초대한 뒤 다시 실행해 주세요: { $link }
error-discord-unreachable = Discord에 연결하지 못했습니다({ $reason }). 네트워크를 확인한 뒤 다시 실행해 주세요.
error-invalid-guild-id = DISCORD_GUILD_ID는 숫자로 된 서버 ID여야 합니다. 개발자 모드에서 복사하거나 비워 두세요.
error-invalid-log-level = LOG_LEVEL은 다음 중 하나여야 합니다: { $levels }
error-invalid-metrics-port = METRICS_PORT는 1~65535의 숫자여야 합니다. 지표가 필요 없으면 비워 두세요.
error-invalid-metrics-host = METRICS_HOST는 포트를 뺀 이 컴퓨터의 IP 주소여야 합니다. 예: 127.0.0.1, 모든 주소는 0.0.0.0
error-metrics-port-unusable = 지표용 { $port }번 포트를 열 수 없습니다({ $reason }). METRICS_PORT나 METRICS_HOST를 바꾸거나, 그 포트를 쓰는 프로그램을 꺼 주세요.
error-invalid-path = { $name } 값은 이 시스템에서 쓸 수 없는 경로입니다. ~ 없이 전체 경로를 적고 .env를 UTF-8로 저장해 주세요. 한글 경로에는 UTF-8 로캘도 필요합니다.
error-broken-env-line = .env의 { $line }행을 읽을 수 없습니다. { $name }=값 형식으로 적고, 따옴표를 열었다면 닫아 주세요.
error-unreadable-env-file = 설정 파일을 읽을 수 없습니다: { $path } ({ $reason }). 파일 권한을 확인해 주세요.
error-unreadable-file = 파일을 읽을 수 없습니다: { $path } ({ $reason }). 경로를 확인해 주세요.
error-database-damaged = 데이터베이스가 손상되었습니다: { $problems }. 봇을 끄고 백업을 복원해 주세요.
error-nothing-to-back-up = 백업할 데이터베이스가 없습니다: { $path }. GAMBRIDGE_DB를 확인해 주세요.
error-backup-would-overwrite = 사용 중인 파일이거나 백업 파일이 아니어서 덮어쓰지 않았습니다: { $path }. 다른 파일 이름을 써 주세요.
error-backup-failed = 백업을 저장하지 못했습니다: { $path } ({ $reason }). 폴더가 있는지, 공간이 충분한지 확인해 주세요.
error-damaged-archive = 압축 파일이 { $line }행 뒤에서 잘렸거나 손상되었습니다. 그 앞의 퍼즐은 저장했습니다. 파일을 다시 받아 한 번 더 가져와 주세요.
error-fetch-limit-too-low = --limit 값은 1 이상이어야 합니다. 퍼즐을 모두 받으려면 이 옵션을 빼 주세요.
error-not-a-web-address = --url 값은 https:// 또는 http:// 주소여야 합니다: { $url }. 이 컴퓨터에 있는 파일은 "puzzles import"로 가져와 주세요.
error-not-downloaded = 내려받지 못했습니다: { $url } ({ $reason }). 주소와 네트워크를 확인한 뒤 다시 실행해 주세요.
error-download-broke = 내려받는 도중에 연결이 끊겼습니다({ $reason }). 지금까지 받은 퍼즐은 저장했습니다. 같은 명령어를 다시 실행해 나머지를 받아 주세요.
error-no-puzzles-in-file = 파일 앞부분에 퍼즐이 없어 아무것도 가져오지 않았습니다. Lichess 퍼즐 데이터베이스(.csv 또는 .csv.zst)인지 확인해 주세요.
cli-restore = 데이터베이스를 백업으로 복원합니다. FILE이 없으면 자동 백업 목록을 보여 줍니다
cli-adopt = 데이터베이스를 다른 Discord 애플리케이션으로 옮깁니다
check-application = 데이터베이스가 속한 애플리케이션: { $application }
check-backups =
    { $count ->
        [0] 백업: 아직 없습니다. BACKUP_DAYS가 0이 아니면 봇이 실행 중에 하루 한 번 만듭니다.
       *[other] 백업: { $count }개. 가장 최근 백업: { $newest }
    }
restore-none = { $path } 폴더에 자동 백업이 없습니다. BACKUP_DAYS가 0이 아니면 봇이 실행 중에 하루 한 번 만듭니다.
restore-how = 복원하려면 봇을 멈추고 다음을 실행해 주세요: { PROGRAM() } restore FILE
restore-done = { $source } 파일을 { $path } 위치에 복원했습니다. 그 뒤에 데이터를 삭제한 사람은 봇이 시작할 때 다시 지웁니다.
restore-kept = 복원하기 전의 데이터베이스는 여기에 남겨 두었습니다: { $path }
adopt-done = { $path } 파일은 이제 { $application } 애플리케이션에 속합니다. 실행하기 전에 새 봇을 각 서버에 초대해 주세요. 봇이 없는 서버의 데이터는 30일 뒤에 지워집니다.
database-old-sqlite = Gambridge에는 SQLite 3.34 이상이 필요한데, 이 Python은 { $reason } 버전을 씁니다. 아무것도 바꾸지 않았습니다. 더 새로운 운영체제나 Python, 또는 Docker 이미지를 써 주세요.
error-other-application = { $path } 파일은 { $owner } 애플리케이션의 것인데, 이 DISCORD_TOKEN은 { $application } 애플리케이션의 토큰입니다. 아무것도 바꾸지 않았습니다. 맞는 토큰을 쓰거나 이 봇에 GAMBRIDGE_DB를 따로 지정해 주세요. 데이터를 이 애플리케이션으로 옮기려면 다음을 실행해 주세요: { PROGRAM() } adopt { $application }
error-unlikely-application = { $path } 파일은 다른 Discord 애플리케이션의 것으로 보입니다. 이 봇은 저장된 서버 어디에도 없거나, 저장된 보드를 올린 봇이 아닙니다. 아무것도 바꾸지 않았습니다. 맞는 토큰을 쓰거나 이 봇에 GAMBRIDGE_DB를 따로 지정해 주세요. 이 애플리케이션의 데이터가 맞거나 이쪽으로 옮기려면 다음을 실행해 주세요: { PROGRAM() } adopt { $application }
error-invalid-application-id = 애플리케이션 ID를 숫자로만 입력해 주세요. https://discord.com/developers/applications 의 General Information 페이지에 있습니다.
error-nothing-to-adopt = { $path } 위치에 데이터베이스가 없습니다. GAMBRIDGE_DB를 확인해 주세요.
error-invalid-backup-days = BACKUP_DAYS에는 남겨 둘 일일 백업의 개수를 1부터 999까지의 숫자로 적어 주세요. 0이면 백업하지 않습니다.
error-stop-the-bot-first = { $path } 파일이 사용 중이어서 아무것도 바꾸지 않았습니다. 실행 중인 봇과 터미널의 게임이나 가져오기를 멈추고 다시 실행해 주세요.
error-not-a-backup = { $path } 파일은 없거나, 비어 있거나, 지금 쓰는 데이터베이스입니다. 아무것도 바꾸지 않았습니다. 백업 목록을 보려면 다음을 실행해 주세요: { PROGRAM() } restore
error-backup-is-unusable = { $path } 파일은 손상되었거나 Gambridge 데이터베이스가 아닙니다({ $reason }). 아무것도 바꾸지 않았습니다. 다른 백업을 골라 주세요.
error-backup-is-newer = { $path } 파일은 더 새로운 버전의 Gambridge가 만든 것이어서 아무것도 바꾸지 않았습니다. Gambridge를 업그레이드하거나 더 오래된 백업을 골라 주세요.
error-restore-failed = 복원하지 못했습니다({ $reason }). 데이터베이스는 그대로입니다. 권한과 남은 공간을 확인해 주세요. 두 파일의 사본이 들어갈 공간이 필요합니다.

# The browser board.

cli-web = 브라우저에서 체스를 두고 퍼즐을 풉니다
web-local-link =
    이 컴퓨터에서만 쓸 수 있는 보드를 열었습니다. Ctrl-C를 누르면 닫히고, 게임은 저장됩니다.
    { $link }
check-web-off = 브라우저 보드: 꺼져 있습니다. Discord에서 쓰려면 WEB_URL을 설정해 주세요. 먼저 써 보려면: "{ PROGRAM() } play --web"
check-web-works = 브라우저 보드: { $url } 주소가 응답하고 WebSocket도 연결됩니다.
check-web-ready = 브라우저 보드: { $url } 주소가 이 컴퓨터로 이어지고 WebSocket도 연결됩니다. 봇을 실행하면 쓸 수 있습니다.
check-web-unreachable =
    브라우저 보드: { $url } 주소가 보드로 이어지지 않습니다({ $reason }).
    프록시나 터널이 { $host } 주소의 { $port }번 포트를 가리키게 해 주세요. 둘 다 없다면 WEB_HOST를 WEB_URL의 주소로 설정해 주세요. 참고: docs/web.md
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
