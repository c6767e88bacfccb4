"""A game as everyone who may see it is told. Nothing in it is one person's secret."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

import chess

from bot.i18n.words import Words
from bot.text.conditions import conditions
from bot.text.openings import opening_name
from bot.web.connection import Message
from bot.web.views.positions import color_name, legal_moves
from bot.web.views.wording import name_of, rating_text, status
from games.chess.engine.engines import STOCKFISH_RULES
from games.chess.game import Game
from games.services import Services
from games.web.watching import Billing, GameState


class Cast(NamedTuple):
    names: Mapping[int, str]
    billing: Billing


class Proposal(NamedTuple):
    """An offer, or a rematch that waits for its answer."""

    kind: str
    by: chess.Color


def proposal_in(state: GameState) -> Proposal | None:
    game, offer, rematch = state
    if rematch and rematch.state == "pending" and (side := game.side_of(rematch.starter_id)) is not None:
        return Proposal("rematch", side)
    return Proposal(offer.kind, bool(offer.side)) if offer else None


def game_message(
    say: Words, services: Services, state: GameState, cast: Cast, here: Collection[int]
) -> Message:
    """Without its steps. `here` are the players whose pages are open."""
    game, row, proposal = state.game, state.game.row, proposal_in(state)
    clocks, is_live = services.browser.clocks(game), row.state == "live"
    awaits_first_move = is_live and not game.terms.polled and row.expires is not None
    return {
        "t": "game",
        "id": row.id,
        "version": row.version,
        "rules": row.rules,
        "title": conditions(say, game),
        "state": row.state,
        "status": status(say, game),
        "result": row.result if row.state == "over" else None,
        "winner": color_name(game.winner),
        "players": players(say, game, cast, here, services.time.now()),
        "opening": opening_name(say, game.line),
        "legal": legal_moves(game.line.board) if is_live else [],
        "clocks": clocks._asdict() | {"running": color_name(clocks.running)} if row.clock else None,
        "firstMove": services.browser.seconds_to(row.expires or 0) if awaits_first_move else None,
        "offer": proposal and _offer(say, game, proposal, cast),
        "can": {chess.COLOR_NAMES[side]: list(_acts(state, side)) for side in chess.COLORS},
        "premoves": is_live and game.terms.seated,
        "review": row.state == "over" and row.plies > 0 and row.rules in STOCKFISH_RULES,
        "tournament": cast.billing.tournament_id,
    }


def players(
    say: Words, game: Game, cast: Cast, here: Collection[int] = (), now: float | None = None
) -> Message:
    def player(side: chess.Color) -> Message:
        user_id, rating = game.player(side), cast.billing.ratings.get(side)
        change = next((it for it in game.rating_changes if it.user_id == user_id), None)
        return {
            "name": name_of(say, game, side, cast.names),
            "rating": rating and rating_text(change.old if change else rating.rating, rating.provisional),
            "change": change and round(change.new) - round(change.old),
            "here": user_id is None or user_id in here,
            "note": say("web-on-vacation") if now and game.vacation_ends(side, now) else "",
        }

    return {chess.COLOR_NAMES[side]: player(side) for side in chess.COLORS}


def _offer(say: Words, game: Game, proposal: Proposal, cast: Cast) -> Message:
    text = say("web-offer", kind=proposal.kind, player=name_of(say, game, proposal.by, cast.names))
    return {"kind": proposal.kind, "by": color_name(proposal.by), "text": text}


def _acts(state: GameState, side: chess.Color) -> Iterator[str]:
    game, row, terms = state.game, state.game.row, state.game.terms
    if row.state == "away":
        yield "resume"
    elif row.state == "over":
        if terms.rematch and not state.rematch and not row.imported:
            yield "rematch"
        if game.can_reopen and not row.imported and not (terms.seated and game.winner == side):
            yield "undo"
    else:
        if terms.undo and row.plies > (game.turn == side and not terms.either_side):
            yield "undo"
        if terms.draw:
            yield "draw"
        if terms.hint and game.turn == side:
            yield "hint"
        yield "abort" if terms.between_people and terms.abort and not row.begun else "resign"
