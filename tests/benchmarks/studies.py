"""Every game of some PGN files through a study and back, compared with python-chess's reading of both.

python -m tests.benchmarks.studies FILE...
"""

import io
import sys
from collections import Counter
from pathlib import Path

import chess.pgn

from games.chess.pgn.decoding import text_of
from games.chess.pgn.splitting import split_games
from games.core.refusal import Refusal
from games.study.reading import read_study
from games.study.writing import write_study
from tests.games.study.support import outline, peers_outline


def verdicts(path):
    text = text_of(data := path.read_bytes())
    original = io.StringIO(text)
    for number in range(1, len(split_games(text)) + 1):
        peers = chess.pgn.read_game(original)
        try:
            source = read_study(data, number)
        except Refusal as refusal:
            yield f"refused: {refusal}"
            continue
        written = write_study(source)
        if outline(read_study(written).tree) != outline(source.tree):
            yield "changed by a round trip"
        elif not peers or peers_outline(peers) != peers_outline(chess.pgn.read_game(io.StringIO(written))):
            yield "python-chess reads the original otherwise"
        else:
            yield "intact"


if __name__ == "__main__":
    total = Counter()
    for path in map(Path, sys.argv[1:]):
        total += (found := Counter(verdicts(path)))
        print(f"{path.name}: {dict(found)}")
    print(dict(total))
