"""Scripts for the other ways to play, which go on from kill to kill.

A script yields acts. Each act raises its mode's count of progress, so the count says whether an answered
act was kept, and whether one that a kill left unanswered must be done again.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from games.bridge.rules import other_row
from tests.games.chess.rules.support import played
from tests.process.host import is_error
from tests.process.test_no_typing import menu_with
from tests.wire import User

_BRIDGES = "FROM bridges WHERE channel_id = :channel"
_OF_BRIDGE = f"WHERE bridge_id IN (SELECT id {_BRIDGES})"
_WALKED = f"SELECT count(*) + total(version) {_BRIDGES}"
_SEATED = f"""(SELECT count(*) + total(state != 'lobby') + 1000 * total(state = 'over') {_BRIDGES})
              + (SELECT count(*) FROM party_members {_OF_BRIDGE})"""
_RUNS = "FROM puzzle_runs WHERE race_id IN (SELECT id FROM puzzle_races WHERE channel_id = :channel)"
_RACED = f"""SELECT (SELECT count(*) + total(state != 'lobby') FROM puzzle_races WHERE channel_id = :channel)
             + count(*) + total(version) {_RUNS}"""


class Mode(NamedTuple):
    script: Callable
    progress: str
    result: str | None  # words that only its public result has


class Sitting:
    """One game of one mode, in a channel and with people of its own."""

    def __init__(self, host, name, channel):
        self.host, self.name, self.channel, self.mode = host, name, channel, MODES[name]
        self.people = [User(f"guest{n}") for n in range(4)]
        self.answered = 0  # the least that the count may be
        self._acts = self.mode.script(self, *self.people)
        self._unanswered = None

    @property
    def progress(self):
        return self._about_me(self.mode.progress)

    async def go_on(self):
        """One more act. Returns whether there was one."""
        ((before,),) = self.host.sql(self.progress)
        act, began_at = self._unanswered or (None, None)
        if began_at != before and not (act := next(self._acts, None)):
            return False
        self._unanswered = act, before
        message = await act()
        assert not is_error(message), f"{self.name}: {message.content}"
        self._unanswered, self.answered = None, before + 1
        return True

    def do(self, user, command, /, **options):
        return partial(self.host.do, user, self.channel, command, **options)

    def tap(self, user, action):
        """On the newest public message that has it, which after a kill may yet be on its way."""

        def found():
            shown = self.host.public(self.channel)
            return [it for it in shown if any(each.startswith(f"{action}:") for each in it.custom_ids)]

        async def act():
            await self.host.until(found, 60)
            return await self.host.tap(user, found()[-1], action)

        return act

    def sql(self, query):
        return self.host.sql(self._about_me(query))

    @property
    def path(self):
        return self.sql(f"SELECT path {_BRIDGES}")[0][0]

    def _about_me(self, query):
        return query.replace(":channel", str(self.channel.id)).replace(":user", str(self.people[0].id))


def _clues(at, ann, *_):
    yield at.do(ann, "bridge clues", length="4")
    for text in ("H", other_row(at.path[0]), "R", at.path[:2], at.path[2:]):
        yield at.do(ann, "bridge move", direction=text)


def _daily(at, ann, *_):
    yield at.do(ann, "bridge daily")
    for text in (at.path[:2], at.path[2:]):
        yield at.do(ann, "bridge move", direction=text)


def _duel(at, ann, bob, *_):
    yield at.do(ann, "bridge duel", opponent=bob, length="4")
    yield at.tap(bob, "duel-accept")
    for paths in (("UUDD", "DUDU"), ("UUUU", "DDDD"), ("DUDU", "DUUD")):
        for user, path in zip((ann, bob), paths, strict=True):
            yield at.do(user, "bridge move", direction=path)


def _lobby(at, host, *guests, **options):
    yield at.do(host, "bridge party", length="3", **options)
    yield from (at.tap(it, "party-join") for it in guests)
    yield at.tap(host, "party-begin")


def _classic(at, ann, bob, *_):
    yield from _lobby(at, ann, bob)
    for row in at.path:
        yield at.do(ann, "bridge move", direction=row)
        yield at.do(bob, "bridge move", direction=other_row(row))


def _traitor(at, *people):
    yield from _lobby(at, *people, mode="traitor")
    for row in at.path:
        yield from (at.do(it, "bridge move", direction=row) for it in people * 2)  # claims, then votes
    seats = dict(at.sql(f"SELECT user_id, seat FROM traitor_players {_OF_BRIDGE}"))
    for user in people:
        yield partial(_accuse, at, user, (seats[user.id] + 1) % len(people))


async def _accuse(at, user, seat):
    def found():
        shown = at.host.public(at.channel)
        return [(it, each) for it in shown for each in it.custom_ids if _accuses(each, seat)]

    await at.host.until(found, 60)
    message, custom_id = found()[-1]
    return (await at.host.press(user, at.channel, custom_id, message=message)).messages[-1]


def _accuses(custom_id, seat):
    return custom_id.startswith("bridge-move:") and custom_id.endswith(f":{seat + 1}")


def _study(at, ann, *_):
    yield at.do(ann, "study start")
    yield from (at.do(ann, "study move", moves=it) for it in ("e4", "e5 Nf3", "Nc6"))
    yield at.do(ann, "study comment", text="Develops")
    yield at.do(ann, "study end")


def _premove(at, ann, bob, *_):
    yield at.do(ann, "chess start", opponent=bob, color="white")
    yield at.tap(bob, "challenge-accept")
    for move, reply in (("f3", "e5"), ("g4", "Qh4")):
        yield at.do(bob, "chess premove", moves=f"{move}, {reply}")
        yield at.do(ann, "chess move", move=move)


def _lesson(at, ann, *_):
    yield partial(_first_task, at, ann)


async def _first_task(at, user):
    lesson = await at.host.do(user, at.channel, "learn", lesson="first-game")
    reply = await at.host.press(user, at.channel, menu_with(lesson, "f3h4"), ["f3h4"], message=lesson)
    await at.host.until(lambda: reply.messages, 60)  # a busy bot defers
    return reply.message


def _training(at, ann, *_):
    """The exercise is planted as a review leaves it, so that no engine is needed."""
    yield at.do(ann, "chess import", pgn="e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")
    at.sql(f"""
        INSERT INTO exercises
        SELECT NULL, :user, id, rules, '{played("e4 e5 Bc4 Nc6 Qh5").board.fen()}', 'g8f6',
               '[[-30, "g7g6"], [99999, "h5f7"]]', 2, 'allows-mate', 0, 0, 0, 'g7g6', 0, 0
        FROM chess_games WHERE channel_id = :channel""")
    yield at.do(ann, "puzzle train")
    yield at.do(ann, "puzzle train", move="g6")


def _solve_one(at, user):
    ((ids,),) = at.sql("SELECT puzzle_ids FROM puzzle_races WHERE channel_id = :channel")
    ((moves,),) = at.host.sql("SELECT moves FROM puzzles WHERE id = ?", ids.split()[0])
    yield from (at.do(user, "puzzle move", move=it) for it in moves.split()[1::2])


def _rush(at, ann, *_):
    yield at.do(ann, "puzzle rush")
    yield from _solve_one(at, ann)


def _race(at, ann, bob, *_):
    yield at.do(ann, "puzzle race")
    yield at.tap(bob, "race-join")
    yield at.tap(ann, "race-begin")
    yield partial(_after_opening, at, bob)


async def _after_opening(at, user):
    await at.tap(user, "race-play")()
    return await next(_solve_one(at, user))()


MODES = {
    "clues": Mode(_clues, _WALKED, "Result: success"),
    "daily": Mode(_daily, _WALKED, None),
    "duel": Mode(
        _duel,
        f"SELECT {_SEATED} + total(has_built + length(guesses)) FROM duel_players {_OF_BRIDGE}",
        "crossed first",
    ),
    "classic": Mode(
        _classic, f"SELECT {_SEATED} + total(length(picks)) FROM party_picks {_OF_BRIDGE}", "Winners"
    ),
    "traitor": Mode(
        _traitor,
        f"""SELECT {_SEATED} + total(20 * length(taken) + 10 * (phase != 'claim'))
            + (SELECT total(choice != '') FROM traitor_players {_OF_BRIDGE})
            FROM traitor_games {_OF_BRIDGE}""",
        "The team crossed, and wins",
    ),
    "study": Mode(
        _study,
        "SELECT count(*) + total(version) FROM studies WHERE channel_id = :channel",
        None,
    ),
    "premove": Mode(
        _premove,
        """SELECT count(*) + total((state IN ('live', 'over')) + 2 * plies
                                   + (SELECT count(*) FROM premoves WHERE game_id = id))
           FROM chess_games WHERE channel_id = :channel""",
        "Checkmate",
    ),
    "lesson": Mode(_lesson, "SELECT total(solved) FROM lesson_progress WHERE user_id = :user", None),
    "training": Mode(
        _training,
        """SELECT (SELECT count(*) FROM chess_games WHERE channel_id = :channel)
                  + total((shown_at > 0) + successes) FROM exercises WHERE user_id = :user""",
        None,
    ),
    "rush": Mode(_rush, _RACED, None),
    "race": Mode(_race, _RACED, None),
}
