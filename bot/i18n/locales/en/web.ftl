# The browser board in Discord.

command-board = board
    .about = Get a private link to play, watch or solve puzzles in your browser
command-board-game = game
    .about = Which game; the one in play here if left out
button-open-board = Open board
web-link = ### [Open the board](<{ $link }>)
web-link-note = -# This link signs you in, so keep it to yourself. It works once, within { $minutes } minutes.
error-no-browser-board = This bot's host has turned the browser board off. Everything can still be played here.
