"""Looking at games, and moving them in and out as PGN."""

import json
from collections.abc import Callable, Mapping
from datetime import datetime

import chess

from games.chess.access import takes_part
from games.chess.game import Game, GameUpdate
from games.chess.openings.lookup import opening_tags
from games.chess.pgn.game import PgnGame
from games.chess.pgn.reading import read_pgn
from games.chess.rules.variants import usual_fen
from games.chess.setup import as_preferred, unsaved
from games.chess.store import GameStore
from games.chess.terms import Conditions
from games.core.caller import Caller, Ref, require_current
from games.core.core import Core
from games.core.refusal import Refusal, concerning
from games.core.zones import zone
from storage import chess_games, exercises, servers
from storage.chess_games import GameRow, State
from storage.db.connection import Tx

_SITE = "Gambridge"
_KEPT_TAGS = ("Event", "Site", "Date", "Round", "White", "Black", "TimeControl", "Termination")
_LONGEST_TAG = 255
_TERMINATIONS = {
    "time": "time forfeit",
    "time-draw": "time forfeit",
    "aborted": "abandoned",
    "forfeit": "abandoned",
    "abandoned": "abandoned",
    "decided": "adjudication",
    "voided": "adjudication",
}


class NotYourImport(Refusal):
    pass


class Records:
    def __init__(self, core: Core, store: GameStore) -> None:
        self._core, self._store = core, store
        # Other features' PGN tags for a game. They are not stored with it, as an imported game's are.
        self.taggers: list[Callable[[Tx, GameRow], Mapping[str, str]]] = []

    async def find(self, caller: Caller, game_id: int | None = None) -> Game:
        return await self._store.read(lambda tx: self._store.visible(tx, caller, game_id))

    async def within_reach(self, caller: Caller, state: State | None, count: int) -> list[GameRow]:
        guild_id, channel_id, _ = caller.place
        return await self._store.read(
            lambda tx: chess_games.within_reach(tx, guild_id, channel_id, caller.user_id, state, count)
        )

    async def restyle(
        self, caller: Caller, ref: Ref | None, style: str | None, flipped: bool | None
    ) -> tuple[Game, bool]:
        """The game as asked for, and whether it stays so.

        An onlooker changes it for nobody else, and a duel's Flip button does not turn the opponent's board.
        """

        def job(tx: Tx) -> tuple[Game, bool]:
            game = self._store.visible(tx, caller, ref.id if ref else None)
            row = game.row
            with concerning(game):
                require_current(ref, row.version)
            shown = game.changed(
                style=style or row.style, flipped=row.flipped if flipped is None else flipped
            )
            is_own_view = ref is not None and flipped is not None and game.terms.between_people
            if is_own_view or not takes_part(caller, row):
                return shown, shown == game
            return self._store.save(tx, game, shown), True

        return await self._store.write(job)

    async def as_pgn(self, game: Game, names: Mapping[chess.Color, str]) -> PgnGame:
        row = game.row
        (logged, _), added, timezone = await self._store.read(
            lambda tx: (
                chess_games.standing_moves(tx, row.id),
                [tagger(tx, row) for tagger in self.taggers],
                servers.settings(tx, row.guild_id).timezone,
            )
        )
        clocks = tuple(seconds for _, seconds in logged[: row.plies])
        tags = {
            "Event": "Rated game" if row.rated else "Casual game",
            "Site": _SITE,
            "Date": f"{datetime.fromtimestamp(row.created_at, zone(timezone)):%Y.%m.%d}",
            **{chess.COLOR_NAMES[side].title(): name for side, name in names.items()},
            **opening_tags(game.line),
            **{name: value for more in added for name, value in more.items()},
        }
        if clock := game.clock:
            tags["TimeControl"] = (
                f"1/{clock.seconds}" if clock.per_move else f"{clock.seconds}+{clock.increment}"
            )
        if row.reason in _TERMINATIONS:
            tags["Termination"] = _TERMINATIONS[row.reason]
        whole = len(clocks) == row.plies and any(seconds is not None for seconds in clocks)
        return PgnGame(game.line, tags | json.loads(row.tags or "{}"), row.result, clocks if whole else ())

    async def read_file(self, caller: Caller, data: bytes | str, number: int | None) -> PgnGame:
        self._core.limits.spend(caller.user_id, "import")
        return await self._core.workers.run(read_pgn, data, number, person=caller.user_id)

    async def bring_in(self, caller: Caller, pgn: PgnGame, side: str | None = None) -> GameUpdate:
        """An unfinished game becomes the channel's open board; a finished one joins its record.

        `side` is the one that the caller played, "white" or "black". Only its slips become their exercises.
        """
        line = pgn.line
        game = unsaved(self._core, caller, line).changed(
            imported=True,
            terms=_played(side) if side else None,
            flipped=side == "black",
            tags=_kept_tags(pgn.tags),
            begun=len(line.moves) >= 2,
            custom_start=line.start_fen != usual_fen(line.rules),
        )
        if reason := pgn.reason:
            game = game.changed(state="over", result=pgn.result, reason=reason)
        else:
            game = game.opened(caller.place, self._core.time)
        store = self._store
        return await store.write(
            lambda tx: store.tell(
                tx, GameUpdate(store.add(tx, as_preferred(tx, game), pgn.clocks), "imported")
            )
        )

    async def say_side(self, caller: Caller, game_id: int, side: str) -> None:
        """As `side` in `bring_in`, for a game that the caller has imported already."""

        def job(tx: Tx) -> None:
            game = self._store.visible(tx, caller, game_id)
            if not game.row.imported or game.row.starter_id != caller.user_id:
                raise NotYourImport
            self._store.save(tx, game, game.changed(terms=_played(side)))
            exercises.harvest_again(tx, caller.user_id, game_id)

        await self._store.write(job)


def _played(side: str) -> str:
    return json.dumps(Conditions(own_side=side))


def _kept_tags(tags: Mapping[str, str]) -> str:
    # The players in the bot's own exports are people's Discord names, which it never stores.
    private = ("White", "Black") if tags.get("Site") == _SITE else ()
    kept = {name: tags[name][:_LONGEST_TAG] for name in _KEPT_TAGS if name in tags and name not in private}
    return json.dumps(kept)
