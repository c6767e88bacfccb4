"""What a line of moves does, told from the board alone. Reviews, puzzles and lessons all ask here."""

from games.chess.motifs.finder import THEMES, find_motifs
from games.chess.motifs.reasons import Reason, allowed_by, missed_with
from games.chess.motifs.steps import Man, Motif

__all__ = ["THEMES", "Man", "Motif", "Reason", "allowed_by", "find_motifs", "missed_with"]
