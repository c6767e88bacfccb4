# Move menus.

menu-other-piece = Another piece…
menu-drops = Drops
menu-takes = Takes the { WORD($piece) }
menu-castles-short = Castles kingside
menu-castles-long = Castles queenside

# The pad.

button-refresh = Refresh
button-clear = Clear all
pad-waiting = -# This board redraws when they move. After a long wait, press Refresh.
pad-asked = Your opponent has been asked.
pad-offer =
    { $kind ->
        [draw] Your opponent offers a draw.
        [undo] Your opponent asks to take back their last move.
        [end] Your opponent asks to put the game away.
       *[resume] Your opponent asks to resume the game.
    }
pad-premoves = -# Premoves stored: { $count }
confirm-move = Play **{ $move }**?
chess-low-time = ⏰ Your time is running low.
chess-anyone = anyone
chess-whose-turn =
    { $whose ->
        [own] your move
        [white] White to move
       *[black] Black to move
    }

# Premoves.

command-chess-premove = premove
    .about = Store your reply before your opponent moves
command-chess-premove-moves = moves
    .about = One reply to anything (Nf6), or a line from their move (d3, d6). Empty: list or clear
chess-premoved = { $move } was answered at once.
premoves-title = Your premoves in game #{ $game }, which only you see:
premove-any = - After anything: `{ $reply }`, if it is legal
premove-line = - After `{ $move }`: `{ $reply }`
premoves-none = You have no premove here. Store one with `/chess premove Nf6`, or a line with `/chess premove d3, d6`.
premove-ask-again = This is your line so far. Enter it again, beginning with your opponent's move.
error-no-premoves-here = Premoves are for games between two people. Use /chess move.
error-premove-on-own-turn = It is your turn already. Play the move with /chess move.
error-premove-never-legal =
    You could not play that after any move of your opponent's.
    Enter one move of yours, or a line that begins with theirs and is split by commas: d3, d6
error-premove-unclear = That could mean more than one move. Give both squares, and a promotion's piece: g8 f6, e2 e1 q
error-premove-lacks-reply = That line ends with your opponent's move. Add your reply to it.
error-too-many-premoves = A game holds { $lines } lines of up to { $plies } half-moves. Shorten this one, or clear them with /chess premove.

# The inbox.

command-games = games
    .about = See every game, challenge and offer that waits for you
inbox-title = ### Your games
inbox-empty = Nothing waits for you. Begin with `/chess start`, adding `opponent` or `level`.
inbox-yours = 🟢 **Your move**
inbox-theirs = ⏳ Their move
inbox-saved = 💾 Saved
inbox-challenged = ⚔️ **Challenges you**
inbox-challenging = ⏳ You challenged
inbox-offer-draw = 🤝 **Draw offered**
inbox-offer-undo = 🤝 **Undo asked**
inbox-offer-end = 🤝 **Asks to put away**
inbox-offer-resume = 🤝 **Asks to resume**

# Preferences.

command-preferences = preferences
    .about = Show or change how you like to play
command-preferences-style = style
    .about = How your boards are drawn
command-preferences-theme = theme
    .about = The colours of your picture boards
command-preferences-language = language
    .about = The language that the bot uses with you
option-confirm = confirm
    .about = Ask before each move is played
option-notify = notify
    .about = Send a DM when it is your turn
option-challenges = challenges
    .about = Who may challenge you
word-everyone = Everyone
word-opponents = People I have played
word-nobody = Nobody
preferences-title = Your preferences, in every server:
preferences-saved = Saved. Your preferences are now:
preferences-values =
    - Board style: { WORD($style) }
    - Theme: { WORD($theme) }
    - Language: { WORD($language) }
    - Confirm each move: { WORD($confirm) }
    - Turn notices by DM: { WORD($notify) }
    - Challenges from: { WORD($challenges) }
preferences-theme-needs-picture = -# A theme colours picture boards: `/preferences style:picture`
preferences-theme-menu = Board theme
preferences-preview = A sample of each board theme: { $themes }
turn-notices-on = I will write here when it is your turn. `/preferences notify:false` stops that.
turn-notice = Your move in game #{ $game }: { $player } played `{ $move }`. { $link }
turn-notice-first = Game #{ $game } against { $player } is on, and the first move is yours. { $link }
error-dms-are-closed =
    I cannot send you a DM, so nothing was changed.
    Allow direct messages from a server that I am in, then try again.
error-takes-no-challenges = That person is not taking challenges from you. They can still challenge you, or accept anyone:true.

# Anywhere.

context-challenge = Challenge to chess
context-board = Show as a chess board
pasted-first-of = The first of { $count } games:
pasted-result = Result: { $result }
pasted-how-to-play = -# To play on or review it, give the same text or file to `/chess import`.
error-no-chess-in-message = That message has no FEN, no PGN and no .pgn file.
error-rated-needs-server = Ratings belong to a server, so a game in a DM cannot be rated. Leave out rated.
error-nobody-else-sees =
    You may not use external apps here, so nobody else would see this game.
    Play in a DM with your friend, or ask a moderator to add me to the server with this link:
    { $link }
error-busy-without-thread =
    A chess game is already in play here, and I cannot make a thread for another.
    Use another channel, or ask a moderator to give me Create Public Threads and Send Messages in Threads.

# Help.

help-games =
    `/games` lists, in private, all that waits for you in any server or DM: your turn first, then least time left. One tap opens a game, accepts a challenge or resumes a saved game.
    It also shows coming tournaments and other people's open challenges.
    A challenge, a computer game or a vote that begins in a busy channel gets a thread of its own.
    .title = Many games at once
help-premoves =
    While your opponent thinks, store your reply. It is played the moment they move, at no cost in time, and they never see it before.
    - `/chess premove Nf6`: after anything, if it is legal then.
    - `/chess premove d3, d6, Nc3, Nf6`: only in this line, which begins with their move. You can store several.
    - `/chess premove` lists them, with a button that clears them.
    .title = Premoves
help-preferences =
    `/preferences` holds in every server. With no option, it shows them and a preview of the 16 themes.
    - `style`, `theme`: for your private boards and the games and studies that you start.
    - `language`: instead of Discord's.
    - `confirm`: ask before each move.
    - `notify`: a DM when it is your turn. It stops if your DMs are closed.
    - `challenges`: who may challenge you.
    .title = Your preferences
help-anywhere =
    If my host allows it, **Add App** on my profile adds me to your own apps. Then play in a DM with a friend, a group DM, or a server without me. Your friend needs nothing: the menus under the board work for them.
    There I can only answer commands, so there are no threads, and a late result appears at the next command.
    Under **Apps**, a person's menu has **Challenge to chess** and a message's has **Show as a chess board**.
    .title = Playing anywhere
