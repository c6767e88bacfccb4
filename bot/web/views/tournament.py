"""A tournament's live standings and boards."""

from collections.abc import Mapping
from contextlib import suppress

from bot.i18n.words import Words
from bot.text.errors import plain
from bot.web.connection import Message
from bot.web.site import Site
from bot.web.views.room import Room, Rooms
from bot.web.visitor import View, Visitor
from games.core.caller import Place
from games.core.refusal import Refusal
from games.tournaments.check_in import is_checking_in, start_of, unconfirmed
from games.tournaments.store import OVERVIEW
from games.tournaments.tournament import Tournament
from storage.tournaments import Entrant, Pairing

_RESULTS = {"1-0": "1–0", "0-1": "0–1", "1/2-1/2": "½–½", "+-": "+ –", "-+": "– +", "--": "– –"}


class TournamentRoom(Room["TournamentView"]):
    pause = 0.5

    def __init__(self, site: Site, id_: int) -> None:
        super().__init__(site, id_)
        self._drawn: _Table | None = None
        self.follower.follow((OVERVIEW, id_))

    def came(self, member: "TournamentView") -> None:
        if self._drawn:
            member.show(self._drawn)

    async def refresh(self) -> None:
        with suppress(Refusal):  # its server has been erased
            event = await self.site.services.web.watching.tournament(self.id)
            self._drawn = _Table(
                event, await self.site.names(event.row.guild_id, (it.user_id for it in event.field))
            )
            for member in self.members:
                member.show(self._drawn)


class TournamentView(View):
    def __init__(self, visitor: Visitor, tournament_id: int, rooms: Rooms[TournamentRoom]) -> None:
        super().__init__(visitor)
        self.tournament_id = self._id = tournament_id
        self._rooms = rooms
        self._room: TournamentRoom | None = None
        self._is_checking_in = False

    async def open(self) -> None:
        await self.services.web.watching.require_tournament(self.visitor.session, self._id)
        await self.services.tournaments.attendance.note(self.visitor.session.user_id)
        self._room = self._rooms.join(self._id, self)

    def show(self, table: "_Table") -> None:
        self.visitor.send(table.message(self.visitor))
        if self.visitor.session.user_id in table.awaited and not self._is_checking_in:
            self._is_checking_in = True
            self.in_background(self._check_in(table.place))

    async def _check_in(self, place: Place) -> None:
        """To have it open is to be there."""
        try:
            await self.services.tournaments.entries.join(self.visitor.session.at(place), self._id)
        finally:
            self._is_checking_in = False

    def close(self) -> None:
        if self._room:
            self._rooms.leave(self._room, self)
        self._room = None
        super().close()


class _Table:
    """A tournament at one moment, with what is the same for every reader worked out once."""

    def __init__(self, event: Tournament, names: Mapping[int, str]) -> None:
        self._event, self._names = event, names
        self.place = Place(event.row.guild_id, event.row.channel_id)
        self.awaited = {it.user_id for it in unconfirmed(event)} if is_checking_in(event.row) else set()
        if event.row.started_at is None:
            ranked = list(enumerate(sorted(event.field, key=lambda it: -it.rating), 1))
        else:
            ranked = [(it.place, it.entrant) for it in event.standings]
        has_points = event.row.started_at is not None and event.row.format != "knockout"
        self._rows = [
            (
                it.user_id,
                {
                    "rank": rank,
                    "name": self._name(it),
                    "points": f"{it.points:g}" if has_points else "",
                    "you": False,
                },
            )
            for rank, it in ranked
        ]
        shown = [it for it in event.pairings if it.black and it.result != "bye"]
        self._boards = [
            (it, self._board(it)) for it in shown if not it.result or it.round == event.sheet.round
        ]

    def message(self, visitor: Visitor) -> Message:
        event, row, session, services = self._event, self._event.row, visitor.session, visitor.services
        own = next((it for it in event.field if it.user_id == session.user_id), None)
        seed, may_watch = own and own.seed, row.channel_id in session.channels
        starts = start_of(row)
        due = services.browser.seconds_to(row.due) if row.due and row.state == "running" else None
        is_arena = row.format == "arena"
        return {
            "t": "tournament",
            "id": row.id,
            "name": row.name,
            "status": f"{visitor.say.word(row.format)} · {self._progress(visitor.say)}",
            "note": visitor.say("web-tournament-note", state=self._state_of(own)),
            "startsIn": max(0, starts - services.time.wall()) if starts else None if is_arena else due,
            "endsIn": due if is_arena else None,
            "standings": [
                it | {"you": True} if user_id == session.user_id else it for user_id, it in self._rows
            ],
            "boards": [
                it if may_watch or seed in (pairing.white, pairing.black) else it | {"id": None}
                for pairing, it in self._boards
            ],
        }

    def _name(self, entrant: Entrant) -> str:
        return plain(self._names.get(entrant.user_id, "?"))

    def _board(self, pairing: Pairing) -> Message:
        white, black = (self._name(self._event.seeded(it)) for it in (pairing.white, pairing.black))
        result = pairing.result and _RESULTS.get(pairing.result, pairing.result)
        return {"id": pairing.game_id, "white": white, "black": black, "result": result}

    def _progress(self, say: Words) -> str:
        row = self._event.row
        if row.state == "running" and row.format != "arena" and self._event.sheet.round:
            return say("web-round", round=self._event.sheet.round, rounds=row.rounds)
        return say("tournament-state", state=row.state)

    def _state_of(self, own: Entrant | None) -> str:
        event, row = self._event, self._event.row
        if row.state not in ("lobby", "running"):
            return "none"
        if row.held_at is not None:
            return "held"
        if not own or own.status not in ("active", "paused"):
            return "outside" if event.takes_entries else "none"
        if own.status == "paused":
            return "paused"
        is_playing = any(own.seed in (it.white, it.black) for it in event.open_pairings)
        return "none" if is_playing or event.is_knocked_out(own.seed) else "waiting"
