"""The position that a person's text sets up, and the rule set that it shows."""

import re
from contextlib import suppress

import chess

from games.chess.notation.fen_text import PastedFen, find_fen
from games.chess.notation.moves import read_move
from games.chess.notation.refusals import MoveRefusal
from games.chess.rules.variants import (
    RULES,
    WITHOUT_CASTLING,
    FenImpossible,
    FenUnreadable,
    checked_fen,
    read_fen,
    usual_fen,
)
from games.core.echo import echo
from games.core.refusal import Refusal

_ARMY = sorted("RNBQKBNR")


class LinkHasNoPosition(Refusal):
    pass


class FenOfOtherRules(Refusal):
    rules: str


class FenMayBeShuffled(Refusal):
    pass


class FenBadMove(Refusal):
    text: str


def read_start(text: str, chosen: str | None, default: str, *, diagram: bool = False) -> tuple[str, str]:
    """The rule set and the FEN to play from. With none `chosen`, a Chess960 FEN brings its own."""
    rules = chosen or default
    pasted = pasted_fen(text, rules)
    if not chosen and rules == "standard":
        if shows_chess960(pasted):
            rules = "chess960"
        elif may_be_chess960(pasted.fen):
            raise FenMayBeShuffled()
    board = read_position(rules, pasted, chosen=chosen is not None, diagram=diagram)
    if rules != "chess960" and _is_chess960(pasted.fen) and not isinstance(board, WITHOUT_CASTLING):
        raise FenOfOtherRules("chess960")
    for move in pasted.moves:
        try:
            board.push(read_move(board, move))
        except MoveRefusal:
            raise FenBadMove(echo(move)) from None
    return rules, checked_fen(rules, board.fen(), diagram=diagram)


def pasted_fen(text: str, rules: str) -> PastedFen:
    if not (pasted := find_fen(text, usual_fen(rules))):
        raise LinkHasNoPosition()
    return pasted


def read_position(rules: str, pasted: PastedFen, *, chosen: bool, diagram: bool = False) -> chess.Board:
    """As `read_fen`, but the FEN of a variant is refused as such. `chosen` rules overrule a label."""
    named = _named_in(pasted.label)
    if not chosen and named and named != rules:
        raise FenOfOtherRules(named)
    try:
        board = read_fen(rules, pasted.fen, diagram=diagram and _variant_shown(pasted.fen) in (None, rules))
    except (FenUnreadable, FenImpossible):
        if (other := _variant_shown(pasted.fen)) and other != rules:
            raise FenOfOtherRules(other) from None
        raise
    if not chosen and rules != "racing-kings" and usual_fen("racing-kings").startswith(board.board_fen()):
        raise FenOfOtherRules("racing-kings")
    return board


def shows_chess960(pasted: PastedFen) -> bool:
    return _is_chess960(pasted.fen) or _named_in(pasted.label) == "chess960"


def _is_chess960(fen: str) -> bool:
    """Whether the castling rights can only be those of Chess960, and no board editor's leftovers."""
    board = _valid("chess960", fen)
    if not board or not board.has_chess960_castling_rights():
        return False
    if re.search("[A-Ha-h]", _claims(fen)):
        return True
    castlers = board.castling_rights | board.kings
    mirrored = chess.flip_vertical(castlers) == castlers
    return _is_unplayed(board) or (mirrored and _claims_hold(board, fen))


def may_be_chess960(fen: str) -> bool:
    """Whether every castling right fits Chess960, and neither side's fit standard chess."""
    board, standard = _valid("chess960", fen), _valid("standard", fen)
    if not board or not standard or not _claims_hold(board, fen):
        return False
    sides = [board.castling_rights & rank for rank in (chess.BB_RANK_1, chess.BB_RANK_8)]
    return any(sides) and all(rights & ~standard.castling_rights for rights in sides if rights)


def _valid(rules: str, fen: str) -> chess.Board | None:
    with suppress(Refusal):
        return read_fen(rules, fen)
    return None


def _variant_shown(fen: str) -> str | None:
    """By pockets, check counts, or more white pawns than a game begins with and no king."""
    if re.match(
        r"\s*+(?:[^/\s]++/){7}[^/\s[]++(?:\s?\[[pnbrq-]*+\]|/[pnbrq]*+(?![^\s_]))", fen, re.IGNORECASE
    ):
        return "crazyhouse"
    if re.search(r"[\s_]\+?[0-3]\+[0-3]\b", fen):
        return "three-check"
    board = _valid("horde", fen)
    return "horde" if board and len(board.pieces(chess.PAWN, chess.WHITE)) > 8 else None


def _is_unplayed(board: chess.Board) -> bool:
    """A shuffled start, whose two back ranks may differ."""
    ranks = board.board_fen().split("/")
    return sorted(ranks[0].swapcase()) == sorted(ranks[-1]) == _ARMY


def _claims(fen: str) -> str:
    found = re.search(r"[\s_][wb][\s_]+([KQA-H]+)", fen, re.IGNORECASE)
    return found[1] if found else ""


def _claims_hold(board: chess.Board, fen: str) -> bool:
    return board.castling_rights.bit_count() == len(_claims(fen))


def _named_in(label: str) -> str | None:
    """Only by its full name: "Fischer" or "race" in a title is no variant."""
    words = re.findall(r"\w+", label[-300:].lower().replace("-", ""))
    return next((rules for rules in RULES if rules != "standard" and rules.replace("-", "") in words), None)
