"""A game from a file as people save or paste it: the whole game, or a refusal."""

import re
from contextlib import suppress
from dataclasses import replace

import chess

from games.chess.notation.fen_text import LINK, PastedFen
from games.chess.notation.starts import (
    LinkHasNoPosition,
    may_be_chess960,
    pasted_fen,
    read_position,
    shows_chess960,
)
from games.chess.pgn import refusals
from games.chess.pgn.closing import Closing, read_closing, tagged_result, zeros_at_end
from games.chess.pgn.decoding import text_of
from games.chess.pgn.game import RESULTS, PgnGame
from games.chess.pgn.movetext import Movetext
from games.chess.pgn.results import DOUBLE_FORFEIT, MOVER_LOSES, verdict_in
from games.chess.pgn.splitting import RawGame, split_games
from games.chess.pgn.titles import titles
from games.chess.pgn.tokens import Kind, Token
from games.chess.rules.line import Line
from games.chess.rules.variants import rules_named, usual_fen
from games.core.echo import echo
from games.core.refusal import Refusal

MAX_BYTES = 1 << 20
_MOST_TITLES = 25
UNCLAIMED = ("repetition", "fifty-moves")  # elsewhere, these draw a game only if a player says so


def read_pgn(data: bytes | str, number: int | None = None) -> PgnGame:
    """`number` counts from 1, and is needed when the file has several games."""
    text = pgn_text(data)
    return read_game(chosen_game(text, split_games(text), number))[0]


def pgn_text(data: bytes | str) -> str:
    if len(data if isinstance(data, bytes) else data.encode(errors="replace")) > MAX_BYTES:
        raise refusals.PgnTooLarge(MAX_BYTES >> 20)
    return text_of(data)


def chosen_game(text: str, games: list[RawGame], number: int | None) -> RawGame:
    if not games:
        raise LinkHasNoPosition() if re.search(LINK, text[:2000]) else refusals.PgnHasNoGame()
    if number is None:
        if len(games) > 1:
            raise refusals.SeveralGames(len(games), titles(games[:_MOST_TITLES]))
        number = 1
    if not 1 <= number <= len(games):
        raise refusals.PgnNumberOutOfRange(number, len(games))
    return games[number - 1]


def read_game(game: RawGame, *, study: bool = False) -> tuple[PgnGame, list[list[Token]]]:
    """Also the tokens that spell each move. A `study` may have passes, and start from a diagram."""
    if game.broken_tag:
        raise refusals.PgnBrokenTag(echo(game.broken_tag))
    tagged = tagged_result(game.tags)
    closing = read_closing(game.tokens, tagged)
    line, movetext = _played(game, closing.moves, study)
    return _concluded(game, line, movetext.clocks, tagged, closing), movetext.spellings


def _concluded(
    game: RawGame, line: Line, clocks: tuple[float | None, ...], tagged: str, closing: Closing
) -> PgnGame:
    if not (line.moves or game.tags or game.position):
        raise refusals.PgnHasNoGame()
    if game.stray:
        raise refusals.PgnMovesAfterResult(echo(game.stray))
    if line.ending and line.ending.reason not in UNCLAIMED:
        return PgnGame(line, game.tags, RESULTS[line.ending.winner], clocks)

    result = _result(line, tagged, closing)
    promised = game.tags.get("PlyCount", "")
    is_closed = closing.written or closing.words or line.ending
    if not is_closed and re.fullmatch(r"\d{1,5}", promised) and int(promised) > len(line.moves):
        raise refusals.PgnCutShort(int(promised), len(line.moves))
    if result == DOUBLE_FORFEIT:
        return PgnGame(line, game.tags, "*", clocks, forfeited=True)
    return PgnGame(line, game.tags, result or (RESULTS[None] if line.ending else "*"), clocks)


def _played(game: RawGame, moves: list[Token], study: bool) -> tuple[Line, Movetext]:
    """A FEN above the moves is where they start, or else a diagram of a position that they reach."""
    tag = game.tags.get("FEN", "").strip()
    if not game.position:
        return _played_from(tag, game.tags, moves, study)
    try:
        if not tag:
            return _played_from(game.position, game.tags, moves, study)
        refusal: Refusal = refusals.PgnOtherPosition("1.")
    except Refusal as first:
        refusal = first
    with suppress(Refusal):
        line, movetext = _played_from(tag, game.tags, moves, study)
        shown = _start(game.position, game.tags, moves, study)[1].board_fen()
        if line.board.board_fen() == shown or any(board.board_fen() == shown for board, _ in line.steps()):
            return line, movetext
    raise refusal


def _played_from(fen: str, tags: dict[str, str], moves: list[Token], study: bool) -> tuple[Line, Movetext]:
    rules, board, pasted = _start(fen, tags, moves, study)
    start, is_diagram = board.fen(), not board.is_valid()
    try:
        movetext = Movetext(board, [*(Token(Kind.WORD, move) for move in pasted.moves), *moves], passes=study)
    except refusals.PgnBadMove:
        if rules == "standard" and may_be_chess960(pasted.fen):  # only castling can settle that
            return _played_from(fen, tags | {"Variant": "Chess960"}, moves, study)
        raise
    line = Line.replay(rules, start, movetext.moves)
    return replace(line, ending=None) if is_diagram else line, movetext


def _start(
    fen: str, tags: dict[str, str], moves: list[Token], study: bool
) -> tuple[str, chess.Board, PastedFen]:
    name = tags.get("Variant", "")
    if (rules := rules_named(name)) is None:
        raise refusals.PgnUnknownVariant(echo(name))
    pasted = pasted_fen(fen or usual_fen(rules), rules)
    if " " not in pasted.fen.replace("_", " ") and any(kind is Kind.ELLIPSIS for kind, _ in moves[:2]):
        pasted = pasted._replace(fen=f"{pasted.fen} b")
    if rules == "standard" and shows_chess960(pasted):  # many programs leave the Variant tag out
        rules = "chess960"
    return rules, read_position(rules, pasted, chosen=bool(name), diagram=study), pasted


def _result(line: Line, tagged: str, closing: Closing) -> str:
    """What the file says, in all the places where it may, or nothing for an unfinished game."""
    known = ("", DOUBLE_FORFEIT, *RESULTS.values())
    written = closing.written.strip("*")
    if tagged not in known and not written:
        raise refusals.PgnOddResult(echo(tagged))
    if tagged in known and tagged and written not in ("", tagged) and written in known:
        raise refusals.PgnTwoResults(tagged, written)
    figures, said = written or tagged, verdict_in(closing.words)
    if figures and said not in ("", MOVER_LOSES, figures):
        raise refusals.PgnTwoEndings(echo(closing.words), figures)
    result = figures or said or ("" if closing.written else closing.aside)
    if result == MOVER_LOSES:
        return RESULTS[not line.board.turn]
    if result not in known:
        raise refusals.PgnOddResult(echo(result))
    if not result and not closing.written and line.last and _may_be_forfeit(line.last.before, closing.moves):
        before = line.last.before
        raise refusals.PgnResultOrCastling(f"{before.fullmove_number}{'.' if before.turn else '...'}")
    return result


def _may_be_forfeit(before: chess.Board, moves: list[Token]) -> bool:
    """Whether a last 0-0 lacks the number, or the letter O, that the game's other moves have."""
    is_numbered = any(kind is Kind.NUMBER and text != "1" for kind, text in moves)
    has_letters = any(kind is Kind.WORD and text.startswith("O-O") for kind, text in moves)
    return bool(zeros_at_end(moves)) and (has_letters or (is_numbered and before.turn == chess.WHITE))
