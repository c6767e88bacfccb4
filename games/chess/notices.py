"""Chess news as letters in the outbox, and letters as news again."""

from collections.abc import Callable

from games.chess.game import Challenge, Game, GameUpdate, Offered, Voted, Waiting
from games.chess.rules.line import Line
from games.chess.rules.variants import usual_fen
from games.core.outbox import Notice
from storage.chess_games import GameRow
from storage.db.connection import Tx
from storage.offers import OFFERS

BOARD, OFFER, THREAD = "chess", "chess-offer", "chess-table"
ChessNews = GameUpdate | Voted | Challenge | Offered | Waiting


def notice_of(news: ChessNews) -> Notice:
    row = news.game.row
    where = row.guild_id, row.channel_id
    if isinstance(news, Offered):
        facts: dict[str, object] = {
            "version": news.offer.version,
            "kind": news.offer.kind,
            "declined": news.declined,
        }
        return Notice(OFFER, 2 * row.id + news.offer.side, *where, facts)
    if isinstance(news, Challenge):
        # A closed challenge has no row left to read these from.
        closed = {} if news.fate == "open" else {"language": row.language, "message": row.message_id}
        return Notice(BOARD, row.id, *where, {"fate": news.fate, "quiet": news.quiet, **closed})
    if isinstance(news, Waiting):
        return Notice(THREAD, row.id, row.guild_id, news.channel_id, {"state": news.state})
    event = "shown" if isinstance(news, Voted) else news.event
    # An untimed game has no clock to start, but being shown ends its being stranded.
    waits = row.state == "live" and (news.game.is_held or (news.game.terms.between_people and not row.clock))
    facts = {"event": event, "version": row.version, "waits": waits}
    if row.state == "over" and event != "imported":  # however this result is shown, it has been delivered
        facts |= {"event": "ended", "result": row.result}
    return Notice(BOARD, row.id, *where, facts)


def is_routine(news: ChessNews) -> bool:
    """Whether players who have the game before them need no call for it."""
    game = news.game
    if game.row.state != "live" or not isinstance(news, GameUpdate | Offered):
        return False
    if isinstance(news, Offered):
        return True
    is_fast = game.clock is not None and not game.clock.per_move
    return news.event in ("moved", "premoved", "undone") or (news.event == "reminder" and is_fast)


def recall(tx: Tx, notice: Notice, find: Callable[[Tx, int], Game | None]) -> ChessNews | None:
    facts = notice.facts
    if facts.get("fate", "open") != "open":
        return Challenge(_closed_challenge(notice), facts["fate"])
    game_id, side = divmod(notice.subject, 2) if notice.kind == OFFER else (notice.subject, 0)
    if not (game := find(tx, game_id)):
        return None
    if notice.kind == OFFER:
        offer = OFFERS.get(tx, game_id, side)
        stands = offer and (offer.standing or facts["declined"]) and offer.kind == facts["kind"]
        return Offered(game, offer, facts["declined"]) if offer and stands else None
    if notice.kind == THREAD:
        waits = game.row.state == "away" and game.row.stranded
        return (
            Waiting(game, notice.channel_id, facts["state"])
            if waits != (facts["state"] == "seated")
            else None
        )
    if "fate" in facts:
        return Challenge(game, quiet=facts.get("quiet", False)) if game.row.state == "pending" else None
    return GameUpdate(game, facts["event"])


def _closed_challenge(notice: Notice) -> Game:
    fen = usual_fen("standard") or ""
    row = GameRow(
        *(notice.subject, notice.guild_id, notice.channel_id, None, "duel", "pending", "standard", fen),
        *(0, notice.facts["language"], 0, 0, 0),
        message_id=notice.facts["message"],
    )
    return Game(row, Line.replay(row.rules, fen))
