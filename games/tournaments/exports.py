"""An event as a file: TRF for pairing programs, CSV for spreadsheets, and the PGN of its games."""

import csv
import io
from collections.abc import Iterable, Mapping
from datetime import datetime

import chess

from games.chess.pgn.writing import write_pgn
from games.chess.records import Records
from games.chess.store import GameStore, UnreadableGame
from games.core.core import Core
from games.core.refusal import Refusal
from games.core.zones import zone
from games.tournaments import fide
from games.tournaments.history import History, Whole
from games.tournaments.tournament import Tournament
from games.tournaments.trf import in_rounds, write_trf
from storage import servers, tournaments
from storage.chess_games import GAMES, GameRow
from storage.db.connection import Tx
from storage.tournaments import TOURNAMENTS, Entrant, Format

KINDS = ("trf", "pgn", "csv")
TIE_BREAKS: dict[Format, tuple[str, ...]] = {
    "swiss": fide.SWISS_TIE_BREAKS,
    "round-robin": fide.ROUND_ROBIN_TIE_BREAKS,
    "double-round-robin": fide.ROUND_ROBIN_TIE_BREAKS,
    "knockout": (),
    "arena": ("Perf",),
}
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")

_Names = Mapping[int, str]  # by person


class NothingToExport(Refusal):
    pass


class Exports:
    def __init__(self, core: Core, games: GameStore, records: Records) -> None:
        self._core, self._games, self._records, self._history = core, games, records, History(core)
        records.taggers.append(_event_tags)

    async def write(self, tournament: Tournament, kind: str, names: _Names, person: int) -> bytes:
        core, event = self._core, tournament.row.id
        games = (
            await core.database.read_apart(lambda tx: tournaments.games_played(tx, event))
            if kind == "pgn"
            else []
        )
        if not (games if kind == "pgn" else tournament.row.started_at):
            raise NothingToExport
        core.limits.spend(person, "export")
        if kind == "csv":
            return await core.workers.run(_csv, await self._history.whole(event), names, person=person)
        if kind == "trf":
            whole = await self._history.whole(event)
            server = await core.database.read(lambda tx: servers.settings(tx, tournament.row.guild_id))
            return await core.workers.run(_trf, whole, names, server.timezone, person=person)
        texts = [await self._pgn(tournament, game_id, seeds, names, person) for game_id, *seeds in games]
        return "\n".join(filter(None, texts)).encode()

    async def _pgn(
        self, tournament: Tournament, game_id: int, seeds: list[int], names: _Names, person: int
    ) -> str:
        """One game at a time, so that a large event holds up nobody."""
        store = self._games
        try:
            game = await store.read(lambda tx: (row := GAMES.get(tx, game_id)) and store.load(tx, row))
        except UnreadableGame:
            return ""
        if not game:
            return ""
        players = {
            side: _name(tournament.seeded(seed), names)
            for side, seed in zip(chess.COLORS, seeds, strict=True)
        }
        return await self._core.workers.run(
            write_pgn, await self._records.as_pgn(game, players), person=person
        )


def _event_tags(tx: Tx, game: GameRow) -> dict[str, str]:
    pairing = tournaments.pairing_of(tx, game.id)
    if not pairing or not (row := TOURNAMENTS.get(tx, pairing.tournament_id)):
        return {}
    number = {"arena": "-", "knockout": f"{pairing.round}.{pairing.leg}"}.get(row.format, str(pairing.round))
    return {"Event": row.name, "Round": number, "Board": str(pairing.board)}


def _name(entrant: Entrant, names: _Names) -> str:
    return names.get(entrant.user_id) or f"Player {entrant.seed}"


def _trf(whole: Whole, names: _Names, timezone: str) -> bytes:
    tournament, row, sheet = whole.tournament, whole.tournament.row, whole.sheet
    if row.format in ("arena", "knockout"):
        sheet = in_rounds(sheet)
    if row.state != "running":
        sheet = sheet._replace(rounds=0)
    headers = {
        "012": row.name,
        "042": f"{datetime.fromtimestamp(row.started_at or row.created_at, zone(timezone)):%Y/%m/%d}",
        "092": f"Individual: {row.format.replace('-', ' ').title()}",
        "122": row.clock,
    }
    order = {it.entrant.seed: it.number for it in tournament.standings}
    players = [_name(it, names) for it in tournament.field]
    return write_trf(sheet, headers, players, [order[it] for it in sheet.players]).encode()


def _csv(whole: Whole, names: _Names) -> bytes:
    """A round's cell is the opponent's seed, the colour and the result, as in TRF."""
    tournament, format_, sheet = whole.tournament, whole.tournament.row.format, whole.sheet
    tie_breaks = TIE_BREAKS[format_]
    if format_ in ("arena", "knockout"):
        sheet = in_rounds(sheet)
    cards, rounds = sheet.cards(), range(1, sheet.round + 1)
    rows: list[Iterable[object]] = [
        ["Place", "Seed", "Name", "Rating", "Status", "Points", *tie_breaks, *(f"R{it}" for it in rounds)]
    ]
    for _, place, entrant, values in tournament.standings:
        cells = {it.bout.round: it.cell() for it in cards[entrant.seed]}
        rows.append(
            [
                *(place, entrant.seed, csv_name(_name(entrant, names))),
                *(entrant.rating, entrant.status, f"{entrant.points:g}"),
                *(f"{it:g}" for it in values or [0] * len(tie_breaks)),
                *(cells.get(it, "") for it in rounds),
            ]
        )
    return csv_bytes(rows)


def csv_name(name: str) -> str:
    """On one line, and never taken for a formula."""
    name = " ".join(name.split())
    return f"'{name}" if name.startswith(_FORMULA_SIGNS) else name


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    csv.writer(file := io.StringIO()).writerows(rows)
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles Korean
