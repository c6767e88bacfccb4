"""Why a move is bad: what the reply to it wins, or what a better move would have won.

A claim is made only if playing the line out ends in mate, or in material that stays won.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import chess

from games.chess.motifs.finder import find_motifs
from games.chess.motifs.material import exchange_gain, material_lead, worth
from games.chess.motifs.steps import Man, Motif, Step, men, steps_of, victim

_Moves = Sequence[chess.Move]

_PIECE = 2  # pawns: the least that a tactic must win, as a rook for a bishop does
_HELD = 3  # moves for which a gain must last
_SHOWN = 4  # plies of a line that proves nothing


class Reason(NamedTuple):
    kind: Literal["allows", "misses"]
    theme: str  # one of THEMES, or "badTrade", "material" or, where no claim holds, "line"
    moves: tuple[str, ...]  # UCI, up to the point: from the reply if it allows, else from the better move
    line: str  # the same as it is read: "16. Qb8+ Nxb8 17. Rd8#"
    by: Man | None = None
    targets: tuple[Man, ...] = ()  # as in a Motif. For a bad trade, what is given and then what is got
    gain: int = 0  # in pawns

    @property
    def mate_in(self) -> int:
        """0 if the line does not mate."""
        return (len(self.moves) + 1) // 2 if self.line.endswith("#") else 0


def allowed_by(board: chess.Board, move: chess.Move, replies: _Moves, better: _Moves = ()) -> Reason:
    """What the best line after `move` does to its player. What `better` loses at once too is not blamed."""
    after = board.copy(stack=False)
    after.push(move)
    lead = material_lead(board, after.turn)
    if better:
        lead = max(lead, -_leads(board, better)[1])
    reason = _reason("allows", after, replies, lead)
    if reason.theme not in ("hangingPiece", "material") or len(reason.moves) > 1:
        return reason
    by, given = men(after, replies[0].from_square, replies[0].to_square)
    if given.square == move.to_square and (got := victim(Step(board, move, after))):
        is_the_loss = reason.gain == worth(given.piece) - worth(got)
        return (
            reason._replace(theme="badTrade", targets=(given, Man(got, given.square)))
            if is_the_loss
            else reason
        )
    is_for_less = reason.gain == worth(given.piece) - worth(by.piece)  # defended, but taken by a lesser piece
    return reason._replace(theme="hangingPiece", by=by, targets=(given,)) if is_for_less else reason


def missed_with(board: chess.Board, better: _Moves) -> Reason:
    """What the best line from here would have won."""
    return _reason("misses", board.copy(stack=False), better, material_lead(board, board.turn))


def _reason(kind: Literal["allows", "misses"], board: chess.Board, moves: _Moves, lead: int) -> Reason:
    def told(theme: str, plies: int, motif: Motif | None = None, gain: int = 0) -> Reason:
        shown = moves[:plies]
        line = board.variation_san(shown)
        by, targets = (motif.by, motif.targets) if motif else (None, ())
        return Reason(kind, theme, tuple(move.uci() for move in shown), line, by, targets, gain)

    steps = steps_of(board, moves)
    if steps and steps[-1].after.is_checkmate():
        mate = find_motifs(board, moves)[0]
        return told(mate.theme, len(moves), mate)
    if not (payoff := _payoff(steps, _leads(board, moves), lead)):
        return told("line", _SHOWN)
    last, gain = payoff
    plies = 2 * last + 1
    motifs = find_motifs(board, moves[:plies]) if gain >= _PIECE else []
    # A piece that is taken on the way to something greater is not the point.
    if motif := next((it for it in motifs if it.theme != "hangingPiece" or not last), None):
        return told(motif.theme, plies, motif, gain)
    if not last and gain >= worth(victim(steps[0])) > 0 and not board.is_en_passant(moves[0]):
        by, target = men(board, moves[0].from_square, moves[0].to_square)
        return told("hangingPiece", plies, Motif("hangingPiece", 0, by, (target,)), gain)
    return told("material", plies, gain=gain)


def _leads(board: chess.Board, moves: _Moves) -> list[int]:
    """The mover's lead after each of its moves, and where the line ends, once that capture is answered."""
    leads = [material_lead(step.after, board.turn) for step in steps_of(board, moves)]
    if not moves:
        return leads
    end = board.copy(stack=False)
    for move in moves:
        end.push(move)
    answer = exchange_gain(end, moves[-1].to_square)
    return [*leads, material_lead(end, board.turn) + (answer if end.turn == board.turn else -answer)]


def _payoff(steps: list[Step], leads: list[int], lead: int) -> tuple[int, int] | None:
    """The first step that wins a piece's worth for good, or else a pawn's, and how much."""
    for least in (_PIECE, 1):
        for index, step in enumerate(steps[: _HELD + 1 if least == _PIECE else 2]):
            gain = min(leads[index : index + _HELD]) - lead
            for following in steps[index + 1 : index + 2]:
                if following.before.peek().to_square == step.move.to_square:  # it is taken back
                    gain = min(gain, material_lead(following.before, step.before.turn) - lead)
            if gain >= least and (victim(step) or step.move.promotion):
                return index, gain
    return None
