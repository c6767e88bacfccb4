"""A game review: accuracy, slips, turning points, a graph and an annotated file."""

import chess

from bot.pictures.charts import evaluation_png
from bot.screens.look import Look, position
from bot.text.chess import numbered, side_name
from bot.ui.screen import Screen, Upload, lines
from bot.words import Words, words
from games.chess.analysis import Report, Slip
from games.chess.coaching import Reviewing
from games.chess.pgn import Note, PgnGame, write_pgn
from games.chess.rules.line import Line

_MARKS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}
_NAGS = {"inaccuracy": 6, "mistake": 2, "blunder": 4}
_LISTED = 6  # of each kind, for each side; the file has them all
_BAR = 10


def progress_screen(say: Words, work: Reviewing) -> Screen:
    filled = _BAR * work.done // work.total
    bar = "▰" * filled + "▱" * (_BAR - filled)
    return Screen(say("review-progress", bar=bar, done=work.done, total=work.total))


def review_screen(
    language: str, heading: str, game_id: int, pgn: PgnGame, report: Report, flip: bool
) -> Screen:
    """Run this in a worker: a long game takes a while to draw and write."""
    say, line = words(language), pgn.line
    labels = _labels(line, report)
    turning = [
        say(
            "review-turning-point",
            move=labels[slip.ply],
            better=slip.better_san,
            side=side_name(slip.color),
            before=round(slip.before),
            after=round(slip.after),
        )
        for slip in report.turning_points
    ]
    text = lines(
        say("review-title"),
        heading,
        *(_side(say, report, side, labels) for side in (chess.WHITE, chess.BLACK)),
        say("review-turning-points" if turning else "review-clean"),
        *(f"- {point}" for point in turning),
    )
    files = [_graph(say, line, report)]
    for number, (slip, point) in enumerate(zip(report.turning_points, turning, strict=True), 1):
        arrow = chess.Move.from_uci(slip.better_uci)
        (picture,) = position(Look(say, style="picture"), line.upto(slip.ply), flip=flip, arrow=arrow).files
        files.append(
            Upload(f"turning-point-{number}.png", picture.data, f"{point} {picture.alt_text}"[:1024])
        )
    notes = {
        it.ply: Note(
            _NAGS[it.kind], say("review-comment", kind=it.kind, better=it.better_san), it.better_line
        )
        for it in report.slips
    }
    files.append(Upload(f"gambridge-{game_id}-review.pgn", write_pgn(pgn, notes).encode()))
    return Screen(text, files=files)


def _labels(line: Line, report: Report) -> dict[int, str]:
    slips: dict[int, Slip] = {slip.ply: slip for slip in report.slips}
    return {
        ply: f"`{numbered(board, slips[ply].played_san)}{_MARKS[slips[ply].kind]}`"
        for ply, (board, _) in enumerate(line.steps())
        if ply in slips
    }


def _side(say: Words, report: Report, side: chess.Color, labels: dict[int, str]) -> str:
    if (accuracy := report.accuracy[side]) is None:
        return ""
    rows = [say("review-accuracy", side=side_name(side), accuracy=round(accuracy))]
    for kind in _MARKS:
        moves = [labels[slip.ply] for slip in report.slips if (slip.color, slip.kind) == (side, kind)]
        listed = " ".join(moves[:_LISTED]) + (" …" if len(moves) > _LISTED else "")
        rows.append(f"- {say('review-count', kind=kind, count=len(moves))} {listed}".rstrip())
    return lines(*rows)


def _graph(say: Words, line: Line, report: Report) -> Upload:
    chances = report.chances
    marks = {slip.ply + 1: _MARKS[slip.kind] for slip in report.slips}
    png = evaluation_png(chances, marks, first_ply=line.upto(0).board.ply())
    facts = {"first": chances[0], "last": chances[-1], "low": min(chances), "high": max(chances)}
    return Upload("evaluation.png", png, say("review-graph", **{k: round(v) for k, v in facts.items()}))
