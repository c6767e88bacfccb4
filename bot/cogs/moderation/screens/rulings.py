"""A ruling on its way: the question to its maker, the request for consent, and the announcement."""

from discord import ButtonStyle

from bot.cogs.moderation.screens.log import deed, description, done_screen
from bot.delivery.names import as_text
from bot.delivery.screen import Button, Press, Screen, countdown, lines, mention
from bot.i18n.words import Words
from bot.widgets.confirmation import confirmation
from bot.widgets.tournament_name import title
from games.moderation.announcements import RulingPost
from games.moderation.arbiter import Ruling
from games.moderation.consent import Request
from games.moderation.drafts import lapses_at
from games.ratings.rating import PAIR_LIMIT
from games.tournaments.plan import NAME_LENGTHS
from storage.boards import Board
from storage.mod_log import Act
from storage.tournaments import TournamentRow

_LISTED_GAMES = 5


def makers_screen(say: Words, ruling: Ruling) -> Screen:
    act = ruling.act
    if not act.draft:
        return done_screen(say, act)
    if act.consent:
        return Screen(say("ruling-waits", channel=f"<#{ruling.asked_in}>", when=countdown(lapses_at(act))))
    is_all = act.kind == "void-all"
    question = lines(
        say("mod-ask-void-all", player=mention(act.player_id or 0), games=act.games)
        if is_all
        else _proposal(say, act),
        say("ruling-partial") if ruling.partial else "",
        say("ruling-ends", count=len(ruling.ending)) if ruling.ending else "",
        *(f"- {_game(say, it)}" for it in ruling.ending[:_LISTED_GAMES]),
        say("ruling-earlier-round") if act.board and (act.round or 0) > 1 else "",
        say("ruling-will-wait") if ruling.favour else "",
    )
    verb, action = ("void-all", "mod-void-all") if is_all else ("end-game", "ruling-confirm")
    return confirmation(say, question, verb, Press(action, act.id))


def request_screen(say: Words, request: Request) -> Screen:
    act, event, awaited = request
    asked = lines(
        _heading(say, act, event),
        say("ruling-request", moderator=mention(act.moderator_id or 0)),
        f"> {_proposal(say, act)}",
    )
    if not act.draft:
        return Screen(lines(asked, say("mod-approved", approver=mention(act.approver_id or 0))))
    if act.consent == "refused":
        return Screen(lines(asked, say("ruling-refused")))
    when = countdown(lapses_at(act))
    who = (
        say("ruling-needs-players", players=", ".join(map(mention, awaited)), when=when)
        if awaited
        else say("ruling-needs-moderator", when=when)
    )
    buttons = [
        Button(say("button-agree"), Press("ruling-agree", act.id), ButtonStyle.primary),
        Button(say("button-refuse"), Press("ruling-refuse", act.id)),
    ]
    return Screen(lines(asked, who), [buttons]).calling(*awaited)


def announcement_screen(say: Words, news: RulingPost) -> Screen:
    """Without the reason, which is for the log."""
    _, act, event, players, changes = news
    others = [mention(it) for it in players if it not in (act.player_id, act.opponent_id)]
    text = lines(
        _heading(say, act, event),
        f"⚖️ {deed(say, act)}",
        say("ruling-affects", players=", ".join(others)) if others else "",
        *(
            say("chess-rating-change", player=mention(it.user_id), old=round(it.old), new=round(it.new))
            for it in changes
        ),
        say("chess-rating-limited", points=PAIR_LIMIT) if any(it.is_limited for it in changes) else "",
    )
    return Screen(text).calling(*players)


def _proposal(say: Words, act: Act) -> str:
    return description(say, f"ruling-proposal-{act.kind}", act)


def _heading(say: Words, act: Act, event: TournamentRow | None) -> str:
    if not event:
        return ""
    if not act.board:
        return f"**{title(event)}**"
    return say(
        "tournament-call", format=event.format, name=title(event), round=act.round or 0, board=act.board
    )


def _game(say: Words, board: Board) -> str:
    players = say("chess-players", white=mention(board.white_id), black=mention(board.black_id))
    if not (board.name and board.format):
        return f"#{board.game_id} · {players}"
    name, round_, number = as_text(board.name, NAME_LENGTHS[-1]), board.round or 0, board.number or 0
    return f"{say('tournament-call', format=board.format, name=name, round=round_, board=number)} · {players}"
