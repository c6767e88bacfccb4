# Move menus.

menu-other-piece = 다른 기물…
menu-drops = 포켓에서 놓기
menu-takes = { WORD($piece) } 잡기
menu-castles-short = 킹사이드 캐슬링
menu-castles-long = 퀸사이드 캐슬링

# The pad.

button-refresh = 새로 고침
button-clear = 모두 지우기
pad-waiting = -# 상대가 두면 이 보드도 바뀝니다. 오래 기다렸다면 새로 고침을 누르세요.
pad-asked = 상대에게 요청을 보냈습니다.
pad-offer =
    { $kind ->
        [draw] 상대가 무승부를 제안했습니다.
        [undo] 상대가 방금 둔 수를 물러 달라고 요청했습니다.
        [end] 상대가 게임을 보관하자고 요청했습니다.
       *[resume] 상대가 게임을 이어서 두자고 요청했습니다.
    }
pad-premoves = -# 예약한 프리무브: { $count }개
confirm-move = 이 수를 둘까요? **{ $move }**
chess-low-time = ⏰ 시간이 얼마 남지 않았습니다.
chess-anyone = 누구나
chess-whose-turn =
    { $whose ->
        [own] 둘 차례
        [white] 백 차례
       *[black] 흑 차례
    }

# Premoves.

command-chess-premove = 프리무브
    .about = 상대가 두기 전에 응수를 예약합니다
command-chess-premove-moves = 수순
    .about = 어떤 수에든 둘 응수(Nf6) 또는 상대의 수부터 적은 수순(d3, d6). 비워 두면 목록을 봅니다
chess-premoved = { $move }에 곧바로 응수했습니다.
premoves-title = #{ $game } 게임에 예약한 프리무브입니다. 상대에게는 보이지 않습니다.
premove-any = - 어떤 수에든: `{ $reply }` (둘 수 있을 때만)
premove-line = - `{ $move }`에는: `{ $reply }`
premoves-none = 예약한 프리무브가 없습니다. `/체스 프리무브 Nf6`처럼 한 수를, `/체스 프리무브 d3, d6`처럼 수순을 예약할 수 있습니다.
premove-ask-again = 입력한 수순을 여기까지 따라온 포지션입니다. 상대의 수부터 다시 입력해 주세요.
error-no-premoves-here = 프리무브는 두 사람이 두는 게임에서만 쓸 수 있습니다. /체스 이동 명령어로 둬 주세요.
error-premove-on-own-turn = 이미 둘 차례입니다. /체스 이동 명령어로 둬 주세요.
error-premove-never-legal =
    상대가 무엇을 두더라도 둘 수 없는 수입니다.
    응수 하나만 적거나, 상대의 수부터 쉼표로 나눠 입력해 주세요. 예: d3, d6
error-premove-unclear = 여러 수로 읽힐 수 있습니다. 출발 칸과 도착 칸을, 승격이라면 기물까지 적어 주세요. 예: g8 f6, e2 e1 q
error-premove-lacks-reply = 수순이 상대의 수로 끝납니다. 그 수에 대한 응수까지 적어 주세요.
error-too-many-premoves = 한 게임에는 { $plies }반수 이하의 수순을 { $lines }개까지 예약할 수 있습니다. 수순을 줄이거나 /체스 프리무브 명령어로 지워 주세요.

# The inbox.

command-games = 게임목록
    .about = 진행 중인 게임과 받은 대국 신청, 요청을 한눈에 봅니다
inbox-title = ### 게임 목록
inbox-empty = 기다리는 게임이 없습니다. `/체스 시작`에서 `상대`나 `레벨`을 골라 시작해 보세요.
inbox-yours = 🟢 **둘 차례**
inbox-theirs = ⏳ 상대 차례
inbox-saved = 💾 보관 중
inbox-challenged = ⚔️ **받은 대국 신청**
inbox-challenging = ⏳ 보낸 대국 신청
inbox-offer-draw = 🤝 **무승부 제안**
inbox-offer-undo = 🤝 **무르기 요청**
inbox-offer-end = 🤝 **보관 요청**
inbox-offer-resume = 🤝 **이어하기 요청**

# Preferences.

command-preferences = 개인설정
    .about = 개인 설정을 보거나 바꿉니다
command-preferences-style = 스타일
    .about = 보드를 보여 줄 방식
command-preferences-theme = 테마
    .about = 그림 보드의 색상
command-preferences-language = 언어
    .about = 봇이 답할 언어
option-confirm = 확인
    .about = 수를 두기 전에 한 번 더 묻습니다
option-notify = 알림
    .about = 둘 차례가 되면 DM으로 알려 줍니다
option-challenges = 신청허용
    .about = 누구에게서 대국 신청을 받을지 고릅니다
word-everyone = 모두
word-opponents = 함께 둔 적이 있는 사람
word-nobody = 받지 않음
preferences-title = 모든 서버에 적용되는 개인 설정입니다.
preferences-saved = 저장했습니다. 현재 개인 설정입니다.
preferences-values =
    - 보드 스타일: { WORD($style) }
    - 테마: { WORD($theme) }
    - 언어: { WORD($language) }
    - 두기 전에 확인: { WORD($confirm) }
    - 차례 알림 DM: { WORD($notify) }
    - 대국 신청: { WORD($challenges) }
preferences-theme-needs-picture = -# 테마는 그림 보드에 적용됩니다. `/개인설정`에서 `스타일`을 그림으로 바꿔 보세요.
preferences-theme-menu = 보드 테마
preferences-preview = 보드 테마 미리 보기: { $themes }
turn-notices-on = 둘 차례가 되면 여기로 알려 드립니다. `/개인설정`의 `알림`에서 끌 수 있습니다.
turn-notice = #{ $game } 게임에서 둘 차례입니다. { $player } 님이 둔 수: `{ $move }` { $link }
turn-notice-first = { $player } 님과의 #{ $game } 게임이 시작되었습니다. 첫 수를 둘 차례입니다. { $link }
error-dms-are-closed =
    DM을 보낼 수 없어 설정을 바꾸지 않았습니다.
    봇이 있는 서버에서 오는 DM을 허용한 뒤 다시 시도해 주세요.
error-takes-no-challenges = 상대가 대국 신청을 받지 않도록 설정해 두었습니다. 상대가 먼저 신청하거나, 누구나 옵션으로 연 게임을 수락하면 둘 수 있습니다.

# Anywhere.

context-challenge = 체스 대국 신청
context-board = 체스 보드로 보기
pasted-first-of = 게임 { $count }개 중 첫 번째입니다.
pasted-result = 결과: { $result }
pasted-how-to-play = -# 이어서 두거나 복기하려면 같은 내용이나 파일을 `/체스 가져오기`에 넣으세요.
error-no-chess-in-message = 이 메시지에는 FEN도, PGN도, .pgn 파일도 없습니다.
error-rated-needs-server = 레이팅은 서버별로 매기므로 DM에서는 레이팅전을 할 수 없습니다. 레이팅전 옵션을 빼 주세요.
error-nobody-else-sees =
    여기서는 외부 앱 사용 권한이 없어 다른 사람에게 게임이 보이지 않습니다.
    친구와의 DM에서 두거나, 관리자에게 이 링크로 봇을 서버에 초대해 달라고 요청해 주세요.
    { $link }
error-busy-without-thread =
    이 채널에는 이미 진행 중인 체스 게임이 있고, 새 게임을 위한 스레드도 만들 수 없습니다.
    다른 채널을 이용하거나, 관리자에게 봇의 공개 스레드 만들기와 스레드에서 메시지 보내기 권한을 요청해 주세요.

# Help.

help-games =
    `/게임목록`은 모든 서버와 DM에서 기다리고 있는 게임을 본인에게만 보여 줍니다. 둘 차례인 게임이 먼저, 그중에서도 남은 시간이 적은 게임이 먼저 나옵니다. 버튼 한 번으로 게임을 열거나, 대국 신청을 수락하거나, 보관한 게임을 이어서 둡니다.
    다가오는 대회와 상대를 찾는 대국 신청도 나옵니다.
    이미 게임이 진행 중인 채널에서 대국 신청, 컴퓨터 게임, 투표 체스를 시작하면 전용 스레드가 생깁니다.
    .title = 여러 게임 함께 두기
help-premoves =
    상대가 생각하는 동안 응수를 예약해 두면, 상대가 두는 즉시 시간을 쓰지 않고 둡니다. 예약한 수는 상대에게 보이지 않습니다.
    - `/체스 프리무브 Nf6`: 상대가 무엇을 두든, 둘 수 있는 수라면 둡니다.
    - `/체스 프리무브 d3, d6, Nc3, Nf6`: 상대의 수부터 적은 이 수순에서만 둡니다. 여러 수순을 예약할 수 있습니다.
    - `/체스 프리무브`만 입력하면 목록과 지우기 버튼이 나옵니다.
    .title = 프리무브
help-preferences =
    `/개인설정`은 모든 서버에 적용됩니다. 옵션 없이 입력하면 현재 설정과 테마 16종의 미리 보기가 나옵니다.
    - `스타일`, `테마`: 본인에게만 보이는 보드와 직접 시작한 게임과 연구에 적용됩니다.
    - `언어`: Discord의 언어 대신 씁니다.
    - `확인`: 수를 두기 전에 한 번 더 묻습니다.
    - `알림`: 둘 차례가 되면 DM을 보냅니다. DM이 막혀 있으면 자동으로 꺼집니다.
    - `신청허용`: 누구에게서 대국 신청을 받을지 정합니다.
    .title = 개인 설정
help-anywhere =
    봇 운영자가 허용한 경우, 봇의 프로필에서 **앱 추가**를 눌러 계정에 추가하면 친구와의 DM, 그룹 DM, 봇이 없는 서버에서도 둘 수 있습니다. 친구는 아무것도 설치하지 않고 보드 아래 메뉴로 두면 됩니다.
    이런 곳에서는 봇이 명령어에만 답할 수 있어 스레드를 만들지 못하고, 늦게 나온 결과는 다음 명령어 때 올라옵니다.
    사용자 메뉴의 **앱**에는 **체스 대국 신청**이, 메시지 메뉴의 **앱**에는 **체스 보드로 보기**가 있습니다.
    .title = 어디서나 두기
