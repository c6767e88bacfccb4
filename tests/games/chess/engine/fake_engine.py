"""A UCI engine that plays a2a3, and misbehaves as told: fake_engine.py FAULT LAUNCHES LOG.

The fault shows in the first LAUNCHES launches. LOG gets each launch's pid, every search and a hang.
"""

import os
import sys
import time
from pathlib import Path


def main(fault, launches, log):
    def note(line):
        with log.open("a") as file:
            print(line, file=file)

    note(f"pid {os.getpid()}")
    if log.read_text().count("pid") > launches:
        fault = "none"
    for line in sys.stdin:
        command = line.split()[0]
        if command == "go":
            note(line.strip())
        if fault == f"dies-at-{command}":
            return
        if fault == f"hangs-at-{command}":
            note(f"hung {os.getpid()}")
            time.sleep(600)
        if command == "uci":
            print("id name Fake 1")
            print("option name Hash type spin default 16 min 1 max 64")
            print("option name MultiPV type spin default 1 min 1 max 500")
            print("uciok")
        elif command == "isready":
            print("readyok")
        elif command == "go":
            move = "a2a5" if fault == "illegal-move" else "a2a3"
            if fault != "no-score":
                print(f"info depth 1 score cp 12 pv {move} a7a6")
                print("info depth 2 score cp 900 lowerbound pv h2h4")
            print(f"bestmove {move}")
        sys.stdout.flush()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
