"""How a study begins and ends, who may move in it, and its file."""

import json
import math
from collections.abc import Mapping
from datetime import datetime

from games.chess.notation.starts import read_start
from games.chess.rules.variants import start_fen
from games.chess.store import GameStore
from games.core.caller import Caller, Ref
from games.core.core import Core
from games.core.play_time import DAY, HOUR
from games.core.refusal import Refusal, concerning
from games.core.zones import zone
from games.study.reading import Source, read_study, source_of
from games.study.store import StudyStore, require_live
from games.study.study import Study, StudyUpdate
from games.study.tree import ROOT, Tree
from games.study.writing import write_study
from storage import servers, studies
from storage.db.connection import Tx
from storage.studies import GUESTS, Guest, Movers, StudyRow

_IDLE_SECONDS = DAY  # after which a study gives way to another
_MOST_GUESTS = 20
_MOST_TAGS, _LONGEST_TAG = 60, 255
_SITE = "Gambridge"


class StudyIsLive(Refusal):
    hours: int  # until it gives way


class StudyLeaderOnly(Refusal):
    pass


class StudyOwnerOnly(Refusal):
    pass


class TooManyGuests(Refusal):
    limit: int


class StudyOfUnfinishedGame(Refusal):
    id: int


class Studies:
    def __init__(self, core: Core, store: StudyStore, games: GameStore) -> None:
        self._core, self._store, self._games = core, store, games

    async def from_position(self, caller: Caller, fen: str | None = None, rules: str | None = None) -> Source:
        server = await self._core.database.read(lambda tx: servers.settings(tx, caller.place.guild_id))
        if fen is not None:
            return Source(Tree(*read_start(fen, rules, server.rules, diagram=True)), {})
        return Source(Tree(rules or server.rules, start_fen(rules or server.rules, self._core.rng)), {})

    async def from_file(self, caller: Caller, data: bytes | str, number: int | None = None) -> Source:
        self._core.limits.spend(caller.user_id, "import")
        return await self._core.workers.run(read_study, data, number, person=caller.user_id)

    async def from_game(self, caller: Caller, game_id: int | None) -> Source:
        game = await self._games.read(lambda tx: self._games.visible(tx, caller, game_id))
        if game.terms.between_people and game.row.state != "over":
            raise StudyOfUnfinishedGame(game.row.id)
        self._core.limits.spend(caller.user_id, "import")
        # Not its tags: they are the data of whoever imported the game, and must go when that person does.
        return await self._core.workers.run(source_of, game.line, game.row.result, person=caller.user_id)

    async def start(self, caller: Caller, source: Source, movers: Movers = "everyone") -> StudyUpdate:
        tree, (guild_id, channel_id, _), wall = source.tree, caller.place, self._core.time.wall()
        main_line = tree.through(ROOT)
        # Bare moves with no result lead up to a position of interest. Anything else is read from its start.
        is_bare = source.result == "*" and not tree.comments and len(main_line) == len(tree.nodes)
        row = StudyRow(
            *(0, guild_id, channel_id, caller.user_id, caller.language),
            *(tree.rules, tree.start_fen, movers, wall),
            result=source.result,
            result_node=main_line[-1],
            cursor=main_line[-1] if is_bare else ROOT,
            flipped=_faces_black(source),
        )

        def job(tx: Tx) -> StudyUpdate:
            self._make_room(tx, channel_id)
            self._core.limits.spend(caller.user_id, "study")
            today = datetime.fromtimestamp(wall, zone(servers.settings(tx, guild_id).timezone))
            return self._store.add(tx, row._replace(tags=_kept_tags(source.tags, today)), tree)

        return await self._core.database.write(job)

    async def find(self, caller: Caller, ref: Ref | None = None) -> Study:
        """The channel's live study, else its latest; or the one that `ref` names, at its node."""
        return await self._store.read(caller, ref, lambda tx, study: study)

    async def within_reach(self, caller: Caller, count: int) -> list[StudyRow]:
        guild_id, channel_id, _ = caller.place
        return await self._core.database.read(
            lambda tx: studies.within_reach(tx, guild_id, channel_id, caller.user_id, count)
        )

    async def allow(
        self, caller: Caller, movers: Movers | None, guest: int | None = None, ref: Ref | None = None
    ) -> StudyUpdate:
        """A `guest` is invited, or if they were, is so no longer."""

        def action(tx: Tx, study: Study) -> StudyUpdate:
            require_live(caller, study)
            row = study.row
            if caller.user_id != row.owner_id:
                raise StudyOwnerOnly
            chosen = row.movers
            if guest in study.guests:
                GUESTS.delete(tx, row.id, guest)
            elif guest is not None:
                if len(study.guests) >= _MOST_GUESTS:
                    raise TooManyGuests(_MOST_GUESTS)
                if guest != row.owner_id:
                    GUESTS.add(tx, Guest(row.id, guest))
                chosen = "invited"
            allowed = Study(row._replace(movers=movers or chosen), study.tree, studies.guests(tx, row.id))
            return self._store.save(tx, allowed)

        return await self._store.write(caller, ref, action)

    async def end(self, caller: Caller, ref: Ref | None = None) -> StudyUpdate:
        """It stays saved."""

        def action(tx: Tx, study: Study) -> StudyUpdate:
            require_live(caller, study)
            if not study.is_led_by(caller):
                raise StudyLeaderOnly
            return self._store.save(tx, study.changed(state="over"), "ended")

        return await self._store.write(caller, ref, action)

    async def resume(self, caller: Caller, ref: Ref) -> StudyUpdate:
        """In the caller's channel."""

        def action(tx: Tx, study: Study) -> StudyUpdate:
            channel_id = caller.place.channel_id
            if not study.is_led_by(caller):
                raise StudyLeaderOnly
            if (study.row.state, study.row.channel_id) != ("live", channel_id):
                self._make_room(tx, channel_id)
            if study.row.channel_id != channel_id:
                study = study.changed(channel_id=channel_id, message_id=None)
            return self._store.save(tx, study.changed(state="live"), "resumed")

        return await self._store.write(caller, ref, action)

    async def export(self, caller: Caller, ref: Ref | None = None) -> tuple[Study, str]:
        study = await self.find(caller, ref)
        self._core.limits.spend(caller.user_id, "export")
        return study, await self._core.workers.run(write_study, study.source, person=caller.user_id)

    def _make_room(self, tx: Tx, channel_id: int) -> None:
        if not (live := self._store.readable(tx, studies.live_in(tx, channel_id))):
            return
        if (wait := live.row.active_at + _IDLE_SECONDS - self._core.time.wall()) > 0:
            with concerning(live):
                raise StudyIsLive(math.ceil(wait / HOUR))
        self._store.save(tx, live.changed(state="over"), "ended", unasked=True)


def _faces_black(source: Source) -> bool:
    """As its chapter was set, or else from the side that is to move."""
    sides = [value.strip().lower() for name, value in source.tags.items() if name.lower() == "orientation"]
    return "black" in sides or ("white" not in sides and " b " in source.tree.start_fen)


def _kept_tags(tags: Mapping[str, str], today: datetime) -> str:
    # The players in the bot's own exports are people's Discord names, which belong to no file.
    private = ("White", "Black") if tags.get("Site") == _SITE else ()
    kept = [
        (name, value[:_LONGEST_TAG])
        for name, value in tags.items()
        if name not in private and len(name) <= _LONGEST_TAG
    ]
    own = {"Event": "Study", "Site": _SITE, "Date": f"{today:%Y.%m.%d}"}
    return json.dumps(dict(kept[:_MOST_TAGS]) or own)
