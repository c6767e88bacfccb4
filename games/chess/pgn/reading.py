"""A game from a file as people save or paste it: the whole game, or a refusal."""

import re

import chess

from games.chess.pgn import refusals
from games.chess.pgn.decoding import text_of
from games.chess.pgn.game import VARIANT_NAMES, PgnGame
from games.chess.pgn.movetext import Movetext
from games.chess.pgn.splitting import RawGame, split_games
from games.chess.pgn.tokens import Kind, result_in
from games.chess.rules.echo import echo
from games.chess.rules.line import Line
from games.chess.rules.variants import new_board, read_fen, usual_fen
from games.refusal import Refusal

MAX_BYTES = 1 << 20
_MOST_TITLES, _LONGEST_TITLE, _LONGEST_NAME = 25, 80, 30
_RESULTS = {chess.WHITE: "1-0", chess.BLACK: "0-1", None: "1/2-1/2"}


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]|chess", "", name.lower())


_RULES_BY_NAME = (
    {_squeezed(name): rules for rules in VARIANT_NAMES for name in new_board(rules, usual_fen(rules)).aliases}
    | dict.fromkeys(map(_squeezed, chess.Board.aliases), "standard")
    | dict.fromkeys(("960", "fischerandom", "fischerrandom", "frc", "freestyle"), "chess960")
)


def read_pgn(data: bytes | str, number: int | None = None) -> PgnGame:
    """`number` counts from 1, and is needed when the file has several games."""
    if len(data if isinstance(data, bytes) else data.encode(errors="replace")) > MAX_BYTES:
        raise refusals.PgnTooLarge(MAX_BYTES >> 20)
    games = split_games(text_of(data))
    if not games:
        raise refusals.PgnHasNoGame()
    if number is None:
        if len(games) > 1:
            raise refusals.SeveralGames(len(games), tuple(map(_title, games[:_MOST_TITLES])))
        number = 1
    if not 1 <= number <= len(games):
        raise refusals.PgnNumberOutOfRange(number, len(games))
    return _read(games[number - 1])


def _read(game: RawGame) -> PgnGame:
    if game.broken_tag:
        raise refusals.PgnBrokenTag(echo(game.broken_tag))
    rules = _rules(game.tags)
    board = read_fen(rules, game.tags.get("FEN", "").strip() or usual_fen(rules))
    start = board.fen()
    movetext = Movetext(board, game.tokens)
    if game.stray:
        raise refusals.PgnMovesAfterResult(echo(game.stray))
    line = Line.replay(rules, start, movetext.moves)
    if line.ending:
        return PgnGame(line, game.tags, _RESULTS[line.ending.winner], movetext.clocks)

    tagged, written = _results(game)
    promised = game.tags.get("PlyCount", "")
    if not written and re.fullmatch(r"\d{1,5}", promised) and int(promised) > len(line.moves):
        raise refusals.PgnCutShort(int(promised), len(line.moves))
    if tagged and written not in ("", "*", tagged):
        raise refusals.PgnTwoResults(tagged, written)
    return PgnGame(line, game.tags, tagged or written or "*", movetext.clocks)


def _rules(tags: dict[str, str]) -> str:
    name = tags.get("Variant", "")
    if (rules := _RULES_BY_NAME.get(_squeezed(name))) is None:
        raise refusals.PgnUnknownVariant(echo(name))
    return "chess960" if rules == "standard" and _is_chess960(tags.get("FEN", "")) else rules


def _is_chess960(fen: str) -> bool:
    """Many programs leave the Variant tag out, and only the castling rights tell."""
    try:
        board = read_fen("chess960", fen)
    except Refusal:
        return False
    names_rook_files = re.search(r" [wb] \S*[A-Ha-h]", fen) is not None
    return board.has_chess960_castling_rights() and (names_rook_files or board.chess960_pos() is not None)


def _results(game: RawGame) -> tuple[str, str]:
    """The Result tag if it says that the game is over, and the result written after the moves."""
    tagged = result_in(game.tags.get("Result", ""))
    written = "".join(text for kind, text in game.tokens[-1:] if kind is Kind.RESULT)
    return tagged.strip("*"), written


def _title(game: RawGame) -> str:
    known = {name: value for name, value in game.tags.items() if value.strip("?. ")}
    if "White" in known or "Black" in known:
        name = " - ".join(echo(known.get(side, "?"), _LONGEST_NAME) for side in ("White", "Black"))
    else:
        opening = " ".join([text for kind, text in game.tokens if kind is Kind.WORD][:8])
        name = echo(known.get("Event", opening), 2 * _LONGEST_NAME)
    year = re.search(r"\d{4}", known.get("Date") or known.get("UTCDate", ""))
    tagged, written = _results(game)
    return echo(", ".join(filter(None, (name, year and year[0], tagged or written or "*"))), _LONGEST_TITLE)
