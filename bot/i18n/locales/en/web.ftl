# The browser board in Discord.

command-board = board
    .about = Get a private link to play, watch or solve puzzles in your browser
command-board-game = game
    .about = Which game; the one in play here if left out
button-open-board = Open board
web-link = ### [Open the board](<{ $link }>)
web-link-note = -# This link signs you in, so keep it to yourself. It works once, within { $minutes } minutes.
error-no-browser-board = This bot's host has turned the browser board off. Everything can still be played here.

# What the server words for a page. The page's own words are in page.ftl.

web-local-player = You
web-put-away = The game is saved and put away.
web-on-vacation = On vacation
web-offer =
    { $kind ->
        [draw] { $player } offers a draw.
        [undo] { $player } asks to take back their last move.
        [end] { $player } asks to put the game away and finish it later.
        [resume] { $player } asks to resume the game.
       *[rematch] { $player } offers a rematch.
    }
web-declined =
    { $kind ->
        [rematch] The rematch is off.
       *[other] Your opponent declined { offer-kind }.
    }
web-challenged = { $player } challenges you: { $terms }
web-challenging = Your challenge to { $player }: { $terms }
web-round = round { $round } of { $rounds }
web-tournament-note =
    { $state ->
        [waiting] Keep this page open: your next board opens by itself.
        [paused] You missed a game and are paused. Use /tournament join in Discord to come back.
        [outside] To take part, use /tournament join in Discord.
        [held] The tournament is postponed.
       *[none] { "" }
    }
error-page-is-outdated = That cannot be done on this page. Reload it and try again.
error-page-failed = Something went wrong on the bot's side. Try again in a moment.
error-accept-in-discord = This game needs a thread of its own. Press Accept on the challenge in Discord.
error-ask-from-its-channel = First use /board in this game's channel, since the game would be played there.

# For the host.

cli-web = play chess and puzzles in your browser
web-local-link =
    The board is open, for this machine only. Press Ctrl-C to close it; games are saved.
    { $link }
check-web-off = Browser board: off. Set WEB_URL to offer it in Discord, or try it with "{ PROGRAM() } play --web".
check-web-works = Browser board: { $url } answers, and passes WebSockets.
check-web-ready = Browser board: { $url } leads here, and passes WebSockets. It will work once the bot is running.
check-web-unreachable =
    Browser board: { $url } does not lead to the board ({ $reason }).
    Point your proxy or tunnel at { $host } port { $port }. With neither, set WEB_HOST to the address in WEB_URL. See docs/web.md.
check-web-no-socket =
    Browser board: { $url } answers, but no WebSocket gets through ({ $reason }).
    Let the proxy pass the Upgrade and Origin headers, and restart the bot if WEB_URL has changed. See docs/web.md.
error-board-not-built =
    The browser board is missing, because npm was not there when Gambridge was installed.
    Install Node.js with npm, and repeat the install command (in a clone: pip install -e .). Or install a Gambridge wheel, which needs no Node.
error-invalid-web-url = WEB_URL must be an address with nothing after the host and port, like https://chess.example.org. Leave it empty for no browser board.
error-insecure-web-url =
    WEB_URL must begin with https://, or anyone on the way could take over a player's session.
    Plain http:// is only for this machine or a private network, like http://192.168.0.10:8080. docs/web.md shows how to get https.
error-invalid-web-port = WEB_PORT must be a number from 1 to 65535.
error-invalid-web-host = WEB_HOST must be one of this machine's IP addresses, without a port: 127.0.0.1, or 0.0.0.0 for all of them.
error-web-port-unusable = Port { $port } cannot be opened for the browser board ({ $reason }). Change WEB_PORT or WEB_HOST, or stop the program that uses it.
error-web-is-for-chess = --web plays chess and puzzles, with --rules, --level and --color. Leave it out for the other games and for --pgn.
