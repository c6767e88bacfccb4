"""Challenges, rounds and rematches of the duel."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace

from games.bridge.clues.making import GRADES, Grade
from games.bridge.duel.computer import STRATEGIES
from games.bridge.duel.rules import SEATS, Duel, Side
from games.bridge.mode import Mode, NotPlaying, QuitNeedsConfirming
from games.bridge.rules import UP, Bridge, is_path, random_path, read_length, read_steps, steps_like
from games.bridge.store import BridgeIsLive, BridgeUpdate, UnreadableBridge
from games.core import pings
from games.core.caller import Caller, Ref
from games.core.events import Challenging
from games.core.play_time import MINUTE
from games.core.refusal import NeedsServer, Refusal
from storage import bridge_duels, bridges
from storage.bridge_duels import DUEL_PLAYERS, DUELS, DuelPlayer, DuelRow
from storage.db.connection import Tx
from storage.personal_data import FORGOTTEN

_DEFAULT_LENGTH = 8
_CHALLENGE_SECONDS = 5 * MINUTE  # it holds the channel meanwhile


class DuelWithSelf(Refusal):
    pass


class DuelNotAccepted(Refusal):
    pass


class DuelIsNotYoursToAccept(Refusal):
    pass


class DuelRivalIsGone(Refusal):
    pass


class GradeIsForComputer(Refusal):
    pass


class DuelUpdate(BridgeUpdate):
    bridge: Duel


class Duels(Mode[Duel]):
    name = "duel"
    update = DuelUpdate

    async def start(
        self, caller: Caller, opponent: int | None, length: str | None, grade: Grade | None = None
    ) -> BridgeUpdate:
        """Challenge a person; with no `opponent`, begin against the computer."""
        steps = _DEFAULT_LENGTH if length is None else read_length(length)
        if opponent == caller.user_id:
            raise DuelWithSelf
        if opponent is not None and grade:
            raise GradeIsForComputer
        if opponent is not None and not (caller.place.guild_id or caller.in_company):
            raise NeedsServer
        self._core.limits.spend(caller.user_id, "computer-game" if opponent is None else "challenge")
        return await self._store.write(lambda tx: self._open(tx, caller, opponent, steps, grade))

    async def accept(self, caller: Caller, ref: Ref) -> BridgeUpdate:
        return await self._act(caller, ref, lambda tx, duel: self._accept(tx, caller, duel))

    async def rematch(self, caller: Caller, ref: Ref) -> BridgeUpdate:
        """When both ask, the second has accepted."""

        def job(tx: Tx) -> tuple[Duel, int | None] | BridgeUpdate:
            old = self._own(self._store.find(tx, caller, ref))
            rival = old.sides[1 - _seat(caller, old)].user_id
            if rival == FORGOTTEN:
                raise DuelRivalIsGone
            live = self._store.readable(tx, bridges.live_in(tx, caller.place.channel_id))
            if (
                isinstance(live, Duel)
                and live.row.state == "lobby"
                and live.standing == (rival, caller.user_id)
            ):
                self._store.turn_to(tx, caller.user_id, live.row)
                return self._accept(tx, caller, live)
            return old, rival

        found = await self._store.write(job)
        if isinstance(found, BridgeUpdate):
            return found
        old, rival = found
        return await self.start(caller, rival, str(old.length), old.computer)

    async def unfinished(self, user_id: int) -> list[Duel]:
        """From every server: those that wait for the person first, then by least time left."""

        def job(tx: Tx) -> list[Duel]:
            rows = [it for it in bridges.parties_of(tx, user_id) if it.mode == self.name]
            return [self._own(duel) for row in rows if (duel := self._store.readable(tx, row))]

        def urgency(duel: Duel) -> tuple[bool, float]:
            return not duel.waits_for(duel.standing.index(user_id)), duel.row.expires or math.inf

        return sorted(await self._store.write(job), key=urgency)

    async def pad(self, caller: Caller, ref: Ref) -> BridgeUpdate:
        """The caller's own side of it, also once it is over."""

        def job(tx: Tx) -> BridgeUpdate:
            duel = self._own(self._store.find(tx, caller, ref))
            _playing_seat(caller, duel)
            self._store.turn_to(tx, caller.user_id, duel.row)
            return self.update(duel, "aside", caller.user_id)

        return await self._store.write(job)

    async def turn(self, caller: Caller, ref: Ref, at: int) -> BridgeUpdate:
        """Move one panel of the caller's draft to the other row."""
        return await self._redraft(caller, ref, lambda duel, seat: duel.turned(seat, at))

    async def shuffle(self, caller: Caller, ref: Ref) -> BridgeUpdate:
        rng = self._core.rng
        return await self._redraft(
            caller, ref, lambda it, seat: it.drafted(seat, random_path(it.length, rng))
        )

    async def submit(self, caller: Caller, ref: Ref) -> BridgeUpdate:
        def action(tx: Tx, duel: Duel) -> BridgeUpdate:
            return self.enter(tx, caller, duel, duel.draft_of(_seat(caller, duel)), pressed=True)

        return await self._act(caller, ref, action)

    def enter(self, tx: Tx, caller: Caller, bridge: Duel, text: str, *, pressed: bool) -> BridgeUpdate:
        duel = bridge.submitted(_playing_seat(caller, bridge), read_steps(text))
        if bridge.computer and not bridge.is_building:
            guess = STRATEGIES[bridge.computer](bridge.length, bridge.history(1), self._core.rng)
            duel = duel.submitted(1, guess)
        return self._aside(tx, caller, self._advance(tx, bridge, duel))

    def suggest(self, bridge: Duel, typed: str) -> list[str]:
        return [steps] if (steps := steps_like(typed)) else []

    def quit(self, tx: Tx, caller: Caller, bridge: Duel, *, confirmed: bool) -> BridgeUpdate:
        seat = bridge.seat_of(caller.user_id)
        if seat is None and not caller.moderator:
            raise NotPlaying
        if not confirmed and (seat is None or not bridge.is_building):
            raise QuitNeedsConfirming("others" if seat is None else "duel")
        if seat == 1 and bridge.row.state == "lobby":
            pings.note_declined(tx, bridge.invitation, self._core.time.wall())
        return self._advance(tx, bridge, bridge.given_up("resigned", *(() if seat is None else (seat,))))

    def time_out(self, tx: Tx, bridge: Duel) -> BridgeUpdate:
        if bridge.row.state == "lobby":
            return super().time_out(tx, bridge)
        late = [it for it in SEATS if not bridge.is_ready(it) and bridge.sides[it].user_id is not None]
        return self._advance(tx, bridge, bridge.given_up("timed-out", *late))

    def remove(self, tx: Tx, party: Duel, user_id: int) -> BridgeUpdate:
        return self._advance(tx, party, party.given_up("resigned", party.standing.index(user_id)))

    def load(self, tx: Tx, bridge: Bridge) -> Duel:
        row, stored = bridge.row, DUELS.get(tx, bridge.row.id)
        paths = stored.paths.split() if stored else []
        if not stored or [is_path(it) and len(it) for it in paths] != [bridge.length] * 2:
            raise UnreadableBridge(row.id)
        players = {it.seat: it for it in bridge_duels.players(tx, row.id)}
        guesses = max((it.guesses for it in players.values()), key=len, default="")
        # Of someone who was erased only the number of rounds is left, which the other side tells.
        erased = DuelPlayer(row.id, 0, FORGOTTEN, True, "", guesses.replace("U", "?").replace("D", "?"))
        sides = tuple(_side(players.get(seat, erased), paths[seat]) for seat in SEATS)
        computer = next((it for it in GRADES if it == stored.computer), None)
        return Duel(row, bridge.standing, (), 0, sides, computer, stored.ending, stored.winner, stored.called)

    def keep(self, tx: Tx, new: Duel) -> Duel:
        paths = " ".join(side.path for side in new.sides)
        DUELS.put(tx, DuelRow(new.row.id, paths, new.computer, new.ending, new.winner, new.called))
        for seat, side in enumerate(new.sides):
            guesses = " ".join(side.guesses)
            DUEL_PLAYERS.put(
                tx, DuelPlayer(new.row.id, seat, side.user_id, side.has_built, side.draft, guesses)
            )
        return new

    def credited(self, tx: Tx, bridge: Duel) -> Iterable[int]:
        return [user_id for seat, user_id in enumerate(bridge.standing) if bridge.has_crossed(seat)]

    def _open(
        self, tx: Tx, caller: Caller, rival: int | None, length: int, grade: Grade | None
    ) -> BridgeUpdate:
        sides = tuple(
            Side(it, random_path(length, self._core.rng), has_built=it is None, draft=UP * length)
            for it in (caller.user_id, rival)
        )
        duel = Duel(
            self._store.draft(caller, length).changed(mode="duel").row, (caller.user_id,), sides=sides
        )
        if rival is None:
            return self._store.open(
                tx, self._store.timed(replace(duel, computer=grade or "medium")), "started"
            )
        challenge = duel.changed(state="lobby", expires=self._core.time.now() + _CHALLENGE_SECONDS)
        self._core.events.emit(tx, Challenging(caller.place.guild_id, caller.user_id, rival, rated=False))
        called = None if pings.is_repeated(tx, duel.invitation, self._core.time.wall()) else 1
        return self._store.open(
            tx, replace(challenge, standing=(caller.user_id, rival), called=called), "started"
        )

    def _accept(self, tx: Tx, caller: Caller, duel: Duel) -> BridgeUpdate:
        if duel.seat_of(caller.user_id) != 1:
            raise DuelIsNotYoursToAccept
        if duel.row.state != "lobby":
            raise BridgeIsLive
        row = duel.row
        self._core.events.emit(
            tx, Challenging(row.guild_id, row.starter_id, caller.user_id, False, accepted=True)
        )
        pings.note_accepted(tx, duel.invitation)
        begun = replace(duel, called=0).changed(state="live", version=row.version + 1)
        return self._aside(tx, caller, self._advance(tx, duel, begun))

    async def _redraft(self, caller: Caller, ref: Ref, change: Callable[[Duel, int], Duel]) -> BridgeUpdate:
        def action(tx: Tx, duel: Duel) -> BridgeUpdate:
            changed = change(duel, _playing_seat(caller, duel))
            return self.update(self._store.save(tx, duel, changed), "aside", caller.user_id)

        return await self._act(caller, ref, action)


def _side(player: DuelPlayer, path: str) -> Side:
    return Side(player.user_id, path, bool(player.has_built), player.draft, tuple(player.guesses.split()))


def _seat(caller: Caller, duel: Duel) -> int:
    if (seat := duel.seat_of(caller.user_id)) is None:
        raise NotPlaying
    return seat


def _playing_seat(caller: Caller, duel: Duel) -> int:
    seat = _seat(caller, duel)
    if duel.row.state == "lobby":
        raise DuelNotAccepted
    return seat
