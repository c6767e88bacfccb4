"""A clue bridge in words: its clues, its map, and why a step is where it is."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from bot.i18n.words import Words
from bot.text.bridge import numbered_map
from games.bridge.clues.rules import ClueBridge, Reason
from games.bridge.rules import DOWN, UP
from storage.clue_bridges import UNTIMED

_CIRCLED = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"  # so that a clue's number is not taken for a step's
_MOST_WAYS = 4
_MOST_REASONS = 4  # a message has room for that many beside the clues of a bridge of 20


def clue_list(say: Words, bridge: ClueBridge) -> str:
    return "\n".join(
        f"{_label(number)} {say(f'clue-{kind}', first=first, last=last, value=value)}"
        for number, (first, last, kind, value) in enumerate(bridge.clues, 1)
    )


def clue_map(bridge: ClueBridge) -> str:
    """`*` is a panel that a hint or an earlier attempt has shown to hold, and `?` a pencil mark."""
    known = dict.fromkeys(bridge.marks.items(), "?") | dict.fromkeys(bridge.notes.items(), "*")
    walked = {(step, row): "O" if safe else "X" for step, (row, safe) in enumerate(bridge.steps, 1)}
    return numbered_map(bridge.length, known | walked)


def answer_map(bridge: ClueBridge) -> str:
    return numbered_map(bridge.length, dict.fromkeys(enumerate(bridge.row.path, 1), "O"))


def explanation(say: Words, bridge: ClueBridge) -> str:
    """Of the fall or the hint that has just happened."""
    if not (reasons := bridge.reasons()):
        return ""
    opening = say("clues-fell", step=bridge.row.position + 1) if bridge.row.fallen else say("clues-hint")
    skipped = {step: row for it in reasons[:-_MOST_REASONS] for step, row in it.settled.items()}
    earlier = [say("clues-earlier", settled=_rows(say, skipped))] if skipped else []
    return "\n- ".join((opening, *earlier, *(_reason(say, it) for it in reasons[-_MOST_REASONS:])))


def clue_question(say: Words, bridge: ClueBridge) -> str:
    if bridge.row.fallen:
        return say("clues-ask-retry", step=bridge.furthest_fall + 1)
    return say("clues-ask-step", step=bridge.row.position + 1)


def run_time(seconds: int | None) -> str:
    if seconds is None or seconds == UNTIMED:
        return "–"
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def _reason(say: Words, reason: Reason) -> str:
    clues, ways = " ".join(map(_label, reason.clues)), reason.ways
    grounds = (
        say("clues-given", clues=clues, given=_rows(say, reason.given))
        if reason.given
        else say("clues-alone", clues=clues)
    )
    return say(
        "clues-reason-only"
        if len(ways) == 1
        else "clues-reason"
        if len(ways) <= _MOST_WAYS
        else "clues-reason-counted",
        grounds=grounds,
        steps=_steps(say, reason.steps),
        ways=" / ".join(ways),
        count=len(ways),
        settled=_rows(say, reason.settled),
    )


def _rows(say: Words, rows: Mapping[int, str]) -> str:
    """As in "steps 1–3 are D and step 5 is U"."""
    by_row = sorted(
        (steps, row) for row in (UP, DOWN) if (steps := sorted(it for it in rows if rows[it] == row))
    )
    first, *others = (
        say("clues-rows", count=len(steps), steps=_steps(say, steps), row=row) for steps, row in by_row
    )
    return say("clues-both-rows", first=first, second=others[0]) if others else first


def _steps(say: Words, steps: Sequence[int]) -> tuple[str, ...]:
    """Three or more in a row as a span."""
    runs = ([step for _, step in run] for _, run in groupby(enumerate(steps), lambda it: it[1] - it[0]))
    return tuple(
        part
        for run in runs
        for part in ([say("clues-span", first=run[0], last=run[-1])] if len(run) > 2 else map(str, run))
    )


def _label(number: int) -> str:
    return _CIRCLED[number - 1 : number] or f"({number})"
