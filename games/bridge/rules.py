"""Two rows of panels; in each column, one holds."""

import random
import re
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, Unpack

from games.core.refusal import Refusal
from storage.bridges import BridgeColumns, BridgeRow

LENGTHS = range(3, 21)
_TURN_SECONDS = 60  # in a party
_LONGEST_ECHO = 40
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
        return [*steps, Step(other_row(path[position]), False)] if self.row.fallen else steps

    @property
    def letters(self) -> tuple[str, str]:
        """What may be entered now."""
        return (RETRY, QUIT) if self.row.fallen and self.row.mode != "party" else (UP, DOWN)

    def changed(self, **columns: Unpack[BridgeColumns]) -> Self:
        return replace(self, row=self.row._replace(**columns))

    @property
    def furthest_fall(self) -> int:
        """After a fall: how many steps lie before the furthest that anyone fell at."""
        return max(self.row.position, self.row.known - 1)

    @property
    def seconds(self) -> int:
        """The time for the present turn; 0 if there is no limit."""
        return _TURN_SECONDS if self.row.mode == "party" else 0

    @property
    def is_held(self) -> bool:
        """Whether a timed turn waits for its message to be delivered."""
        return self.seconds > 0 and self.row.state == "live" and self.row.expires is None

    def running(self, now: float) -> Self:
        return self.changed(expires=now + self.seconds) if self.is_held else self

    def after(self, letter: str) -> Self:
        row = self.row
        bridge = self.changed(version=row.version + 1, length_open=False)
        if letter == QUIT:
            return bridge.changed(state="over", expires=None)
        if letter == RETRY:
            return bridge.changed(position=0, fallen=False, attempts=row.attempts + 1)
        bridge = bridge.changed(known=max(row.known, row.position + 1))
        if letter != row.path[row.position]:
            return bridge.changed(fallen=True)
        bridge = bridge.changed(position=row.position + 1, fallen=False)
        return bridge.changed(state="over", expires=None) if bridge.crossed else bridge

    def resumed(self) -> Self:
        """A retry that walks the known steps by itself."""
        return self.after(RETRY).changed(position=self.furthest_fall)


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


def read_steps(text: str) -> str:
    """One step or several; spaces and commas between them are ignored."""
    steps = re.sub(r"[\s,]", "", text)
    if re.fullmatch("[UD]+", steps):
        return steps
    if meant := steps_like(text):
        raise NeedsCapital(text.strip()[:_LONGEST_ECHO], meant[:_LONGEST_ECHO])
    raise NotADirection


def steps_like(typed: str) -> str:
    """What was probably meant by `udd` or `up, down`; empty for nonsense."""
    rows = {word: row for row in (UP, DOWN) for word in _MEANINGS[row]}
    parts = re.findall("|".join([*sorted(rows, key=len, reverse=True), r"[^\s,]"]), typed.lower())
    return "".join(rows[it] for it in parts) if all(it in rows for it in parts) else ""


def other_row(row: str) -> str:
    return DOWN if row == UP else UP


def letters_like(typed: str, letters: tuple[str, str]) -> list[str]:
    """For autocomplete. Nonsense suggests nothing, or Enter would turn it into a step."""
    typed = typed.strip().lower()
    return [it for it in letters if any(word.startswith(typed) for word in _MEANINGS[it])]
