"""Two rows of panels; in each column, one holds."""

import random
import re
from dataclasses import dataclass, replace
from typing import NamedTuple, Unpack

from games.refusal import Refusal
from storage.bridges import BridgeColumns, BridgeRow

LENGTHS = range(3, 21)
_TURN_SECONDS = 60  # in a party
UP, DOWN, RETRY, QUIT = "U", "D", "R", "Q"
_MEANINGS = {
    UP: ("u", "up", "upper", "위", "위쪽", "위로", "ㅕ"),
    DOWN: ("d", "down", "lower", "아래", "아래쪽", "아래로", "ㅇ"),
    RETRY: ("r", "retry", "restart", "재시도", "재시작", "다시", "ㄱ", "ㄲ"),
    QUIT: ("q", "quit", "종료", "그만", "ㅂ", "ㅃ"),
}


class InvalidLength(Refusal):
    pass


class NotADirection(Refusal):
    pass


class NotRetryOrQuit(Refusal):
    pass


class NeedsCapital(Refusal):
    typed: str
    letter: str


class Step(NamedTuple):
    direction: str
    safe: bool


@dataclass(frozen=True)
class Bridge:
    """A bridge as players may see it. In a party, `standing` is in order of play."""

    row: BridgeRow
    standing: tuple[int, ...] = ()
    out: tuple[int, ...] = ()
    streak: int = 0

    @property
    def length(self) -> int:
        return len(self.row.path)

    @property
    def crossed(self) -> bool:
        return self.row.position == self.length

    @property
    def steps(self) -> list[Step]:
        path, position = self.row.path, self.row.position
        steps = [Step(direction, True) for direction in path[:position]]
        return [*steps, Step(DOWN if path[position] == UP else UP, False)] if self.row.fallen else steps

    @property
    def letters(self) -> tuple[str, str]:
        """What may be entered now."""
        return (RETRY, QUIT) if self.row.fallen and self.row.mode != "party" else (UP, DOWN)

    def changed(self, **columns: Unpack[BridgeColumns]) -> "Bridge":
        return replace(self, row=self.row._replace(**columns))

    @property
    def is_held(self) -> bool:
        """Whether a party's turn waits for its message to be delivered."""
        return self.row.mode == "party" and self.row.state == "live" and self.row.expires is None

    def running(self, now: float) -> "Bridge":
        return self.changed(expires=now + _TURN_SECONDS) if self.is_held else self

    def after(self, letter: str) -> "Bridge":
        row = self.row
        bridge = self.changed(version=row.version + 1, length_open=False)
        if letter == QUIT:
            return bridge.changed(state="over", expires=None)
        if letter == RETRY:
            return bridge.changed(position=0, fallen=False, attempts=row.attempts + 1)
        if letter != row.path[row.position]:
            return bridge.changed(fallen=True)
        bridge = bridge.changed(position=row.position + 1, fallen=False)
        return bridge.changed(state="over", expires=None) if bridge.crossed else bridge


def read_length(text: str) -> int:
    # Not int() alone, which takes "+5" and "1_0".
    digits = re.fullmatch(r"0*([0-9]{1,2})", text.strip())
    if not digits or int(digits[1]) not in LENGTHS:
        raise InvalidLength
    return int(digits[1])


def random_path(length: int, rng: random.Random) -> str:
    return "".join((DOWN, UP)[rng.randint(0, 1)] for _ in range(length))


def is_path(text: object) -> bool:
    return isinstance(text, str) and len(text) in LENGTHS and set(text) <= {UP, DOWN}


def read_letter(text: str, letters: tuple[str, str]) -> str:
    text = text.strip()
    if text in letters:
        return text
    for letter in letters:
        if text.lower() in _MEANINGS[letter]:
            raise NeedsCapital(text, letter)
    raise NotADirection if UP in letters else NotRetryOrQuit


def letters_like(typed: str, letters: tuple[str, str]) -> list[str]:
    """For autocomplete. Nonsense suggests nothing, or Enter would turn it into a step."""
    typed = typed.strip().lower()
    return [it for it in letters if any(word.startswith(typed) for word in _MEANINGS[it])]
