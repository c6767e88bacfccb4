"""Marks on a move, which PGN calls NAGs: numbers that stand for signs like !? and ±."""

import re

# In the order of their numbers, from 1.
MOVE_MARKS = ("!", "?", "!!", "??", "!?", "?!")
_SIGNS = dict(enumerate(MOVE_MARKS, 1)) | {
    **{7: "□", 10: "=", 13: "∞", 14: "⩲", 15: "⩱", 16: "±", 17: "∓", 18: "+−", 19: "−+"},
    **{22: "⨀", 23: "⨀", 32: "⟳", 36: "↑", 40: "→", 132: "⇆", 138: "⊕", 140: "∆", 142: "⌓", 146: "N"},
}
_NUMBERS = {sign: number for number, sign in reversed(_SIGNS.items())} | {
    **{
        "+=": 14,
        "+/=": 14,
        "=+": 15,
        "=/+": 15,
        "+/-": 16,
        "-/+": 17,
        "+-": 18,
        "-+": 19,
        "+–": 18,
        "–+": 19,
    },
    **{"‼": 3, "⁇": 4, "⁉": 5, "⁈": 6, "⊙": 22, "⇄": 132, "Δ": 140, "TN": 146, "=/∞": 44, "=∞": 44},
}
# Those that share a sign with another, or whose sign nobody types. The rest have none, and are not shown.
_SHOWN = _SIGNS | {
    **{8: "□", 9: "??", 11: "=", 12: "=", 20: "+−", 21: "−+", 141: "∇", 143: "≤", 144: "=", 145: "RR"},
    **dict.fromkeys((*range(24, 30), 238), "○"),
    **dict.fromkeys(range(30, 36), "⟳"),
    **dict.fromkeys(range(36, 40), "↑"),
    **dict.fromkeys(range(40, 42), "→"),
    **dict.fromkeys(range(42, 48), "=/∞"),
    **dict.fromkeys(range(130, 136), "⇆"),
    **dict.fromkeys(range(136, 140), "⊕"),
    **{239: "⇔", 240: "⇗", 241: "⊞", 242: "⟫", 243: "⟪", 244: "✕", 245: "⊥"},
}
_SIGN = re.compile("|".join(map(re.escape, sorted(_NUMBERS, key=len, reverse=True))))
# What is left of a word once its move, with any sign of check, is taken away.
_AFTER_MOVE = re.compile(
    r"(?:.*(?:[a-h][1-8](?:=?\(?[QRBNK]\)?(?<=[18].)|=[QRBNK])?|-[O0])(?:\+\+?(?![-−/])|#)?)?(.*)"
)
_EXCLUSIVE = range(1, 10), range(10, 22)  # a move has one of each at most: for itself, and for the position
_MOST = 8


def marks_in(word: str) -> list[int]:
    """Those that end a move like Nf3!?±, or stand alone."""
    found = _AFTER_MOVE.fullmatch(word[:30])
    rest = found[1] if found else ""
    return [_NUMBERS[it] for it in _SIGN.findall(rest)] if not re.search(r"\w", _SIGN.sub("", rest)) else []


def added(marks: str, number: int) -> str:
    return " ".join(list(dict.fromkeys([*marks.split(), str(number)]))[:_MOST])


def toggled(marks: str, number: int) -> str:
    """With that mark in place of its rivals, or without it if it was there."""
    numbers = list(map(int, marks.split()))
    rivals = next((it for it in _EXCLUSIVE if number in it), (number,))
    kept = [it for it in numbers if it not in rivals][: _MOST - 1] + [number] * (number not in numbers)
    return " ".join(map(str, sorted(kept)))


def marked(san: str, marks: str) -> str:
    """As a book prints it: "Nf3!? ±"."""
    numbers = sorted(map(int, marks.split()))
    own = [_SIGNS[it] for it in numbers if 1 <= it <= len(MOVE_MARKS)]
    others = dict.fromkeys(_SHOWN[it] for it in numbers if it > len(MOVE_MARKS) and it in _SHOWN)
    return " ".join([san + "".join(own[:1]), *own[1:], *others]).strip()
