"""Finding, loading and changing tournaments, and the letters that tell of them."""

from games.core.core import Core
from games.core.outbox import Notice
from games.core.refusal import Refusal
from games.tournaments.sheet import DRAW
from games.tournaments.tournament import (
    Absence,
    Call,
    Closing,
    DrawnDecider,
    Overview,
    Postponement,
    Reminder,
    Tournament,
)
from storage import tournaments
from storage.chess_games import GAMES
from storage.db.connection import Tx
from storage.tournaments import PAIRINGS, TOURNAMENTS, Pairing, TournamentRow

DEADLINE = "tournament"
OVERVIEW, CLOSING, CALL, ABSENCE = "tournament", "tournament-closing", "tournament-call", "tournament-absence"
POSTPONEMENT, REMINDER, DECIDED = "tournament-postponement", "tournament-reminder", "tournament-decider"
AT_THE_BOARD: dict[str, type[Call]] = {
    CALL: Call,
    ABSENCE: Absence,
    REMINDER: Reminder,
    DECIDED: DrawnDecider,
}
News = Overview | Closing | Postponement | Call


class NoTournament(Refusal):
    pass


class TournamentNotFound(Refusal):
    pass


class TournamentIsOver(Refusal):
    pass


class TournamentStore:
    def __init__(self, core: Core) -> None:
        self._core = core
        for kind in (OVERVIEW, CLOSING, POSTPONEMENT, *AT_THE_BOARD):
            core.outbox.recall_with(kind, self._recall)
        core.outbox.keep_message_id(OVERVIEW, TOURNAMENTS)

    @staticmethod
    def load(tx: Tx, row: TournamentRow) -> Tournament:
        pairings = _present_pairings(tx, row)
        games = (GAMES.get(tx, it.game_id) for it in pairings if it.game_id and it.result is None)
        return Tournament(row, tournaments.entrants(tx, row.id), pairings, {it.id: it for it in games if it})

    def changed(self, tx: Tx, tournament_id: int, **columns: object) -> TournamentRow:
        """Every change ends here: the standings are owed anew, and the director and open views look again."""
        was = row_of(tx, tournament_id)
        revision = was.revision + (not columns.get("ranked", True))
        TOURNAMENTS.set(tx, tournament_id, version=was.version + 1, revision=revision, **columns)
        row = row_of(tx, tournament_id)
        self._core.outbox.post(tx, overview_notice(row))
        self.wake(tx, row.id)
        self._core.feed.publish(OVERVIEW, row.id)
        return row

    def wake(self, tx: Tx, tournament_id: int, after: float = 0) -> None:
        self._core.scheduler.set_at_latest(tx, DEADLINE, tournament_id, self._core.time.now() + after)

    def post_when_due(self, kind: str) -> None:
        """A deadline of that kind, set for a pairing, posts the letter of the same kind to its board."""

        def job(tx: Tx, pairing_id: int) -> None:
            self._core.scheduler.set(tx, kind, pairing_id, None)
            if (pairing := PAIRINGS.get(tx, pairing_id)) and (kind != REMINDER or pairing.claimable):
                self._core.outbox.post(tx, board_notice(kind, row_of(tx, pairing.tournament_id), pairing))

        async def serve(pairing_id: int) -> None:
            await self._core.database.write(lambda tx: job(tx, pairing_id))

        self._core.scheduler.handle(kind, serve, needs_proof=False)

    def _recall(self, tx: Tx, notice: Notice) -> News | None:
        if notice.kind not in AT_THE_BOARD:
            if not (row := TOURNAMENTS.get(tx, notice.subject)):
                return None
            event = self.load(tx, row)
            if notice.kind == POSTPONEMENT:
                return None if row.held_at is None else Postponement(event)
            return Overview(event) if notice.kind == OVERVIEW else Closing(event, notice.facts["corrected"])
        pairing = PAIRINGS.get(tx, notice.subject)
        expected = DRAW if notice.kind == DECIDED else None
        if not pairing or (notice.kind != ABSENCE and pairing.result != expected):
            return None
        row = row_of(tx, pairing.tournament_id)
        players = (tournaments.seeded(tx, row.id, seed) for seed in (pairing.white, pairing.black))
        return AT_THE_BOARD[notice.kind](row, pairing, *players)


def _present_pairings(tx: Tx, row: TournamentRow) -> list[Pairing]:
    if row.format == "knockout":
        return tournaments.pairings(tx, row.id)
    if not (last := tournaments.last_pairing(tx, row.id)):
        return []
    unfinished = tournaments.open_pairings(tx, row.id)
    if row.format == "arena":
        return [*unfinished, *([last] if last.result else [])]
    return [
        *(it for it in unfinished if it.round < last.round),
        *tournaments.in_round(tx, row.id, last.round),
    ]


def row_of(tx: Tx, tournament_id: int) -> TournamentRow:
    if not (row := TOURNAMENTS.get(tx, tournament_id)):
        raise TournamentNotFound
    return row


def require_unfinished(row: TournamentRow) -> TournamentRow:
    if row.state not in ("lobby", "running"):
        raise TournamentIsOver
    return row


def overview_notice(row: TournamentRow) -> Notice:
    return Notice(OVERVIEW, row.id, row.guild_id, row.channel_id, {"version": row.version})


def closing_notice(row: TournamentRow, corrected: bool = False) -> Notice:
    return Notice(CLOSING, row.id, row.guild_id, row.channel_id, {"corrected": corrected})


def postponement_notice(row: TournamentRow) -> Notice:
    return Notice(POSTPONEMENT, row.id, row.guild_id, row.channel_id, {"to": row.postponed_to})


def board_notice(kind: str, row: TournamentRow, pairing: Pairing) -> Notice:
    return Notice(
        kind,
        pairing.id,
        row.guild_id,
        pairing.thread_id or row.channel_id,
        {"waits": True} if kind == ABSENCE else {},
    )
