# The browser board in Discord.

command-board = 보드
    .about = 브라우저에서 두거나 관전하고 퍼즐을 풀 수 있는 전용 링크를 받습니다
command-board-game = 게임
    .about = 열 게임. 비워 두면 이 채널에서 진행 중인 게임
button-open-board = 보드 열기
web-link = ### [보드 열기](<{ $link }>)
web-link-note = -# 본인으로 로그인되는 링크이니 다른 사람에게 보내지 마세요. { $minutes }분 안에 한 번만 쓸 수 있습니다.
error-no-browser-board = 봇 운영자가 브라우저 보드를 껐습니다. 모든 게임은 여기에서 계속 둘 수 있습니다.
