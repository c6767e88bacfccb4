"""Calling an event's entrants by name, in its channel."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, get_args

from games.core.core import Core
from games.core.outbox import Notice
from games.tournaments.check_in import start_of
from games.tournaments.events import RoundPaired
from games.tournaments.store import TournamentStore
from games.tournaments.tournament import Tournament
from storage.db.connection import Tx
from storage.tournaments import TOURNAMENTS, Entrant, TournamentRow

Why = Literal["soon", "changed", "skipped", "left-out", "bye"]

KINDS: dict[Why, str] = {why: f"tournament-{why}" for why in get_args(Why)}
_WHYS = {kind: why for why, kind in KINDS.items()}
_PER_POST = 50  # whose mentions fit in a message
_POST_BITS = 2  # a letter's subject is the event's id, and in these bits which of its posts it is


class Summons(NamedTuple):
    notice: Notice
    why: Why
    row: TournamentRow
    people: list[int]
    role_id: int | None


class Summoning:
    """Whom a letter calls is worked out when it is sent, and one that is no longer true is dropped."""

    def __init__(self, core: Core, store: TournamentStore) -> None:
        self._core, self._store = core, store
        for kind in _WHYS:
            core.outbox.recall_with(kind, self._recall)
        core.events.on(RoundPaired, lambda tx, it: self.post(tx, "bye", it.row, round=it.round))

    def post(self, tx: Tx, why: Why, row: TournamentRow, *, role: bool = False, **facts: float) -> None:
        firsts = [it.id for it in _concerned(why, self._store.load(tx, row), facts)[::_PER_POST]]
        if role or why == "skipped":  # which is news to others too
            firsts[:1] = [0]
        for number, first in enumerate(firsts):
            said = {**facts, "first": first, "role": role and not number}
            subject = row.id << _POST_BITS | number
            self._core.outbox.post(tx, Notice(KINDS[why], subject, row.guild_id, row.channel_id, said))

    def _recall(self, tx: Tx, notice: Notice) -> Summons | None:
        why, facts, row = _WHYS[notice.kind], notice.facts, TOURNAMENTS.get(tx, event_of(notice))
        if not row or not self._holds(why, tournament := self._store.load(tx, row), facts):
            return None
        people = [it.user_id for it in _concerned(why, tournament, facts) if it.id >= facts["first"]]
        role_id = row.role_id if facts["role"] else None
        is_heard = people or role_id or why == "skipped"
        return Summons(notice, why, row, people[:_PER_POST], role_id) if is_heard else None

    def _holds(self, why: Why, tournament: Tournament, facts: Mapping[str, Any]) -> bool:
        row, wall = tournament.row, self._core.time.wall()
        match why:
            case "soon":
                return bool(start_of(row) == facts["at"] > wall)
            case "skipped":
                return bool(facts["at"] > wall)
            case "changed":
                return row.state in ("lobby", "running")
            case "left-out":
                return row.state == "running"
            case "bye":
                return row.state == "running" and tournament.sheet.round == facts["round"]


def event_of(notice: Notice) -> int:
    return notice.subject >> _POST_BITS


def _concerned(why: Why, tournament: Tournament, facts: Mapping[str, Any]) -> list[Entrant]:
    """In the order of joining."""
    if why == "left-out":
        entrants = [it for it in tournament.entrants if it.status == "absent"]
    else:
        entrants = _resting(tournament, facts["round"]) if why == "bye" else tournament.expected
    return sorted(it for it in entrants if it.user_id > 0)


def _resting(tournament: Tournament, round_: int) -> list[Entrant]:
    """Not those who asked for it. A round robin's odd player has no pairing at all."""
    results = {
        seed: it.result for it in tournament.pairings if it.round == round_ for seed in (it.white, it.black)
    }
    unpaired = "bye" if "round-robin" in tournament.row.format else None
    return [it for it in tournament.expected if results.get(it.seed, unpaired) == "bye"]
