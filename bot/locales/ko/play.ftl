# Move menus.

menu-other-piece = 다른 기물…
menu-drops = 포켓에서 놓기
menu-takes = { WORD($piece) } 잡기
menu-castles-short = 킹사이드 캐슬링
menu-castles-long = 퀸사이드 캐슬링
