# A ruling that is not made yet.

ruling-proposal-decide = Decide game #{ $game }, { $player } vs { $opponent }: { $old } → **{ $new }**.
ruling-proposal-void = Void game #{ $game }, { $player } vs { $opponent } (now: { $old }).
ruling-proposal-void-all = Void all games of { $player } ({ $games }).
ruling-proposal-ban = Ban { $player } from rated games and tournaments.
ruling-proposal-unban = Lift the ban on { $player }.
ruling-proposal-score = Set the result of { $player } vs { $opponent }: { $old } → **{ $new }**.
ruling-proposal-remove = Remove { $player } from tournament #{ $tournament }.
ruling-proposal-cancel = Cancel tournament #{ $tournament }. Games under way end with no result, and there is no podium.
ruling-proposal-end-season = End the season now, while { $moderator } is in first place.
ruling-proposal-add = Add { $player } to tournament #{ $tournament }.
ruling-proposal-replay = Have { $player } vs { $opponent } played again from the start (now: { $old }).
ruling-proposal-bye = Give { $player } a half-point bye in round { $round }, in place of a game.
ruling-proposal-rating = Give { $player } a starting rating of **{ $rating }**.
ruling-proposal-record = Record a rated over-the-board game, { $player } vs { $opponent }: **{ $new }**.
ruling-ends =
    { $count ->
        [one] **This ends a game that is still being played.** It cannot be resumed. Go on?
       *[other] **This ends { $count } games that are still being played.** They cannot be resumed. Go on?
    }
ruling-earlier-round = -# If you mean an earlier round, cancel, and add `round` to the command.
ruling-partial = Their games in other channels stay. An administrator can void those.
ruling-will-wait = -# It could favour you, so it will wait for someone else's consent.
button-end-game = End the game
ruling-waits = Nothing has changed yet. This could favour you, so I am asking for consent in { $channel }. The request lapses { $when }. Another moderator can also make the ruling themselves.

# Consent, and the announcement.

ruling-request = ⚖️ { $moderator } asks for consent to a ruling that could favour them:
ruling-needs-players = It takes effect only with the consent of { $players }, or of a moderator who gains nothing by it. The request lapses { $when }.
ruling-needs-moderator = It takes effect only with the consent of a moderator who gains nothing by it. The request lapses { $when }.
button-agree = Agree
button-refuse = Refuse
ruling-refused = The request was turned down. Nothing has changed.
ruling-closed = ⚖️ This request for consent is closed: it was answered, it lapsed, or things have changed since.
ruling-affects = It concerns the games of: { $players }

error-not-a-moderator-there = This needs the Manage Messages permission in the game's own channel. If you have it there, use the command in that channel or thread.
error-not-a-server-moderator = This needs the Manage Messages permission across the server, from a role, and not only in this channel. Where I am not a member of the server, it also needs Manage Server.
error-ruling-has-lapsed = That question has been answered, or has expired. Use the command again.
error-ruling-is-outdated = The game has changed since that question, so nothing was done. Use the command again if you still want it.
error-too-many-requests = You have { $most } requests for consent from the last day that were not agreed to, which is the limit. Ask another moderator to make the ruling.
error-not-yours-to-answer = Only a player who is asked, or a moderator of this game, can answer that request.
error-favours-you-too = That ruling could favour you, so someone else has to agree to it.

# Which event, and when.

tournament-which = There are several tournaments. Which one do you mean?
error-which-tournament = There are several tournaments. Pick one with the tournament option.
tournament-ask-start = **{ $name }** is set for { $date }, { $when }. Start it now instead, with those who have joined so far?
tournament-uses-up-week = It would not be played again at that time: the next one is a week after it.
button-start-now = Start now
