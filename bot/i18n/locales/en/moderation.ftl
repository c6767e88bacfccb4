# Games that a moderator or an organiser has ruled on.

ending-decided =
    { $winner ->
        [none] The game was ruled a draw.
       *[other] The game was awarded to { WORD($winner) }.
    }
ending-recorded =
    { $winner ->
        [none] Played over the board, and drawn.
       *[other] Played over the board, and won by { WORD($winner) }.
    }
ending-voided = The game was voided. It has no result and is not rated.
ending-abandoned =
    { $winner ->
        [none] The game was not resumed in time. It has no result.
       *[other] The game was not resumed in time. { WORD($winner) }, who had asked to go on, wins.
    }
chess-rated-put-away = -# It is rated, so after { $days } days either player can resume it alone.
chess-rated-stranded = -# It is rated, so it ends unless it is resumed within { $days } days. If only one player has asked to resume it, they win.
chess-rating-limited = -# A player can gain at most { $points } points from one opponent, so this game did not count in full.
challenge-quiet = -# A repeated challenge sends no notification.

# The log.

mod-act-decide = { $moderator } decided game #{ $game }, { $player } vs { $opponent }: { $old } → { $new }.
mod-act-void = { $moderator } voided game #{ $game }, { $player } vs { $opponent } (was: { $old }).
mod-act-void-all = { $moderator } voided all games of { $player } ({ $games }).
mod-act-withdraw = { $moderator } withdrew a challenge by { $player }.
mod-act-ban = { $moderator } banned { $player } from rated games and tournaments.
mod-act-unban = { $moderator } lifted the ban on { $player }.
mod-act-score = { $moderator } ruled in tournament #{ $tournament }, { $player } vs { $opponent }: { $old } → { $new }.
mod-act-remove = { $moderator } removed { $player } from tournament #{ $tournament }.
mod-act-cancel = { $moderator } cancelled tournament #{ $tournament }.
mod-act-end-season = { $moderator } ended the season.
mod-act-add = { $moderator } added { $player } to tournament #{ $tournament }.
mod-act-replay = { $moderator } ordered a replay in tournament #{ $tournament }, { $player } vs { $opponent } (was: { $old }).
mod-act-bye = { $moderator } gave { $player } a half-point bye in round { $round } of tournament #{ $tournament }.
mod-act-rating = { $moderator } gave { $player } a starting rating of { $rating }.
mod-act-record = { $moderator } recorded over-the-board game #{ $game }, { $player } vs { $opponent }: { $new }.
mod-act-walkouts = { $player } has aborted or missed { $games } games in { $days } days.
mod-result =
    { $result ->
        [white] White wins
        [black] Black wins
        [draw] drawn
        [black-forfeits] Black forfeits
        [white-forfeits] White forfeits
        [both-forfeit] both forfeit
        [none] no result
       *[unfinished] unfinished
    }
mod-own = ⚠️ **Their own case.**
mod-approved = { $approver } agreed.
mod-reason = Reason: { $reason }
mod-after-void = -# Ratings that depended on it are recomputed. `/mod decide` gives it a result again.
mod-after-void-all = -# The games are being voided, and ratings that depended on them recomputed.
mod-after-replay = -# The old game does not count. The new one begins as soon as both players are free.
mod-after-rating = -# It seeds tournaments that have yet to start. You can change it until their first rated game.
mod-after-record = -# It is rated. `/mod decide` corrects it, and `/mod void` strikes it out.
mod-after-ban = -# They can still play unrated games. They are out of any tournament, and forfeit a game under way there. Other games go on, unless you void them.
mod-ask-void-all = Void every game that { $player } has against people in the channels that you moderate, finished or not? Games: { $games }. Everyone's ratings are recomputed without them. This can only be undone game by game.
button-void-all = Void them all
mod-log-title = ### Moderation log ({ $page }/{ $pages })
mod-log-acts = **Latest entries**
mod-log-empty = Nothing has been logged.
mod-banned = **Banned:** { $people }
mod-walkouts = **Aborts and no-shows in the last { $days } days**
mod-walkouts-row = - { $player } · aborts: { $aborts } · no-shows: { $no_shows }
mod-and-more = { $people } and { $count } more
mod-challenge = challenge
error-moderators-only = This needs the Manage Messages permission. Ask a moderator.
error-reason-too-long = A reason can have up to { $longest } characters. Shorten it.
error-no-such-duel = This server has no game between two people with that number. Pick one from the list.
error-still-a-challenge = That challenge has not been accepted, so there is nothing to decide. /mod void withdraws it.
error-already-that-result = Game #{ $id } already stands so.
error-nothing-to-void = That person has no game against people here that you could void.
error-game-or-player = Give either a game, or a player to void all of their games.
error-already-banned = That person is already banned here.
error-not-banned = That person is not banned here. /mod log shows who is.
error-banned-from-rated = A moderator has banned you from rated games in this server. You can still play unrated ones.
error-opponent-is-banned = That person cannot play rated games in this server. You can play them unrated.
error-not-a-newcomer = That person has played rated games here, so their rating comes from those. Only a newcomer can be given one.
error-same-player-twice = White and Black are the same person. Pick two players.
error-banned-player = That would count for someone who is banned from rated games and tournaments here. A moderator must use /mod unban first.
error-not-a-player-here = That is a bot, or not a member of this server. Pick a member.
error-player-cannot-see-channel = Both players are told in this channel, and one of them cannot see it. Use the command in a channel that both can see.

# Blocking.

block-added = You have blocked { $player }. Neither of you can challenge the other, in any server. They are not told.
block-removed = You no longer block { $player }.
block-list = -# Blocked: { $people }
error-cannot-block-yourself = You cannot block yourself. Pick someone else.
error-too-many-blocks = You can block up to { $limit } people. Use /block remove first.
error-not-blocked = You do not block that person.
error-you-block-them = You have blocked that person. To play them, use /block remove first.
error-opponent-unavailable = That person is not available for a game with you. Pick another opponent.

# Commands.

command-mod = mod
    .about = Tools for moderators
command-mod-decide = decide
    .about = Give a stalled or finished game a result
command-mod-decide-game = game
    .about = A game of this server: type its number or a player's name
command-mod-decide-result = result
    .about = Who wins
command-mod-void = void
    .about = Void a game or all of a person's games, or withdraw a challenge
command-mod-void-game = game
    .about = A game or a challenge: type its number or a player's name
command-mod-void-player = player
    .about = Void all of this person's games
command-mod-record = record
    .about = Record a game played over the board. It is rated, and both players are told
command-mod-record-white = white
    .about = Who had White
command-mod-record-black = black
    .about = Who had Black
command-mod-record-result = result
    .about = Who won
command-mod-rating = rating
    .about = Give a newcomer a starting rating
command-mod-rating-player = player
    .about = Someone with no rated game here yet
command-mod-rating-rating = rating
    .about = 100 to 3000, in place of 1500
command-mod-ban = ban
    .about = Keep a person out of rated games and tournaments
command-mod-ban-player = player
    .about = Whom to ban
command-mod-unban = unban
    .about = Lift a ban
command-mod-unban-player = player
    .about = Whose ban to lift
command-mod-log = log
    .about = Show moderators' acts, bans, and who often aborts or does not show
command-mod-log-player = player
    .about = Only what concerns this person
option-reason = reason
    .about = Why, for the log
command-block = block
    .about = People you do not want to play
command-block-add = add
    .about = Stop a person from challenging you
command-block-add-player = player
    .about = Whom to block
command-block-remove = remove
    .about = Let a person challenge you again
command-block-remove-player = player
    .about = Whom to unblock
word-draw = Draw
help-moderation =
    Anyone can `/block add` a person: neither can then challenge the other. `/block remove` undoes it.
    `/mod` needs Manage Messages in the game's channel; for a ban, a rating, a recorded game or all of a person's games, across the server:
    - `/mod decide`: give a stalled or finished game a result.
    - `/mod void`: void a game or all of one person's, or withdraw a challenge. Ratings are recomputed.
    - `/mod record`: rate a game played over the board. `/mod rating`: give a newcomer a starting rating.
    - `/mod ban`, `/mod unban`: keep a person out of rated games and tournaments.
    - `/mod log`: who did what and why, who is banned, and who often aborts or does not show.
    A ruling is posted where the game was played. One that could favour its maker waits until the opponent or another moderator agrees. `/settings log:` also posts each act in a channel.
    .title = Blocking and moderation
