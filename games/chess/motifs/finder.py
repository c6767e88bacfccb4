"""The motifs of a line."""

from collections.abc import Callable, Sequence

import chess

from games.chess.motifs import tactics
from games.chess.motifs.material import worth
from games.chess.motifs.steps import Motif, Step, steps_of, victim

# In the order in which they best sum up a line.
_DETECTORS: dict[str, Callable[[list[Step]], tactics.Found]] = {
    "backRankMate": tactics.back_rank_mate,
    "smotheredMate": tactics.smothered_mate,
    "mate": tactics.mate,
    "hangingPiece": tactics.hanging_piece,
    "fork": tactics.fork,
    "skewer": tactics.skewer,
    "doubleCheck": tactics.double_check,
    "discoveredAttack": tactics.discovered_attack,
    "pin": tactics.pin,
    "trappedPiece": tactics.trapped_piece,
    "capturingDefender": tactics.capturing_defender,
    "deflection": tactics.deflection,
    "attraction": tactics.attraction,
    "promotion": tactics.promotion,
}
THEMES = tuple(_DETECTORS)


def find_motifs(board: chess.Board, moves: Sequence[chess.Move]) -> list[Motif]:
    """What the side to move does in a legal line of standard chess: each theme once, most telling first.

    If the board has its last move on its stack, taking back is not mistaken for winning a piece.
    """
    steps = steps_of(board, moves)
    motifs = []
    for theme, detect in _DETECTORS.items():
        for index in range(len(steps)):
            if theme == "hangingPiece" and (index or _takes_back(steps[0])):
                break  # a piece that hangs later was won by another tactic
            if found := detect(steps[index:]):
                motifs.append(Motif(theme, index, found[0], found[1:]))
                break
    return motifs


def _takes_back(step: Step) -> bool:
    if not step.before.move_stack:
        return False
    earlier = step.before.copy(stack=1)
    last = earlier.pop()
    lost = worth(victim(Step(earlier, last, step.before)))
    return last.to_square == step.move.to_square and lost >= worth(victim(step))
