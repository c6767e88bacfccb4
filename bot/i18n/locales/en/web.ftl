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
