"""Quick engine games, steered towards the positions in which a theme tends to occur."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import chess

from games.chess.engine.evaluation import Evaluation
from games.chess.engine.levels import choose
from games.puzzles.mining import tastes
from games.puzzles.mining.scout import Scout

HARD = "hard"
_TEMPTING = 250  # centipawns below the best move, at first sight
_DECIDED = 600  # from where hardly any win is the only one
_TEMPERATURE = 40


class _Style(NamedTuple):
    taste: tastes.Taste = tastes.tension
    opening: int = 14  # plies before the first survey
    plies: int = 70
    nodes: int = 500  # for each move
    moves: int = 20
    traded: tuple[chess.PieceType, ...] = ()  # taken off the board after the opening
    lead: int = 50  # both sides keep the victim a little ahead, so that only a real blow wins


_MINORS = (chess.KNIGHT, chess.BISHOP)
_STYLES = {
    "backRankMate": _Style(tastes.walled_king, 20, 50, 150, traded=_MINORS),
    "smotheredMate": _Style(tastes.smothered_king, 8, 50, 60, 25),
    "doubleCheck": _Style(tastes.battery, nodes=200),
    "pin": _Style(tastes.pins, nodes=300),
    "attraction": _Style(tastes.bait, nodes=800, moves=12),
    "sacrifice": _Style(tastes.bait, nodes=800, moves=12),
    "trappedPiece": _Style(tastes.cramped_piece, plies=50),
    "defensiveMove": _Style(tastes.counterplay, 24, 50, 200, 10, lead=-350),
    "skewer": _Style(tastes.open_king, 30, 50, 300, traded=(chess.KNIGHT,)),
    "rookEndgame": _Style(tastes.open_king, 40, 50, 400, 14, (*_MINORS, chess.QUEEN)),
    "promotion": _Style(tastes.far_pawns, 40, 50, 500, 14, (chess.BISHOP, chess.QUEEN)),
}


def spar(scout: Scout, aim: str, rng: random.Random) -> Iterator[tuple[chess.Board, list[Evaluation]]]:
    """One side's positions after the opening, each with a shallow evaluation of its tempting moves."""
    style, board, victim = _STYLES.get(aim, _Style()), chess.Board(), rng.choice(chess.COLORS)
    for ply in range(style.opening + style.plies):
        if ply == style.opening:
            _take_off(board, style.traded)
        if not board.is_valid() or board.is_game_over():
            return
        survey = scout.at_first_sight(board)
        floor = survey[0].score_for(board.turn) - _TEMPTING
        survey = [it for it in survey if it.score_for(board.turn) >= floor]
        survey = rng.sample(survey, min(len(survey), style.moves))
        if ply >= style.opening and board.turn == victim:
            survey = scout.compare(board, [it.moves[0] for it in survey], style.nodes)
            if abs(survey[0].score_for(victim) - style.lead) > _DECIDED:
                return
            yield board.copy(stack=False), survey
        scores = {}
        for evaluation in survey:
            board.push(move := evaluation.moves[0])
            scores[move] = style.taste(board, victim) - abs(evaluation.score_for(victim) - style.lead)
            board.pop()
        board.push(choose(board, scores, _TEMPERATURE, rng))


def _take_off(board: chess.Board, kinds: tuple[chess.PieceType, ...]) -> None:
    for square, piece in board.piece_map().items():
        if piece.piece_type in kinds:
            board.remove_piece_at(square)
    board.castling_rights = board.clean_castling_rights()
