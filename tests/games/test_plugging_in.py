"""A whole feature, written here, that needs no edit to shared code: winner stays on."""

from typing import NamedTuple

from games.chess.game import GameEnded
from games.chess.setup import Setup
from games.core.caller import Place
from games.core.events import PersonLeaving
from games.core.outbox import Delivered, Notice
from games.core.play_time import MINUTE
from tests.games.table import ANN, BOB, CAT, DAN, FOOLS_MATE, GUILD, HERE


class NextUp(NamedTuple):
    guild_id: int
    channel_id: int
    winner: int
    challenger: int
    language: str = "en"

    @property
    def notice(self):
        return Notice("next-up", self.channel_id, self.guild_id, self.channel_id, {})


class WinnerStaysOn:
    """A minute after it has been announced, the winner plays whoever is next in the queue."""

    SCHEMA = "CREATE TABLE queue (user_id INTEGER)", "CREATE TABLE winners (channel_id, guild_id, user_id)"

    def __init__(self, core, seating):
        self._core, self._seating = core, seating
        core.events.on(GameEnded, self._crown)
        core.events.on(Delivered, self._count_down)
        core.events.on(PersonLeaving, lambda tx, it: tx.execute("DELETE FROM queue WHERE user_id = ?", it))
        core.outbox.recall_with("next-up", lambda tx, notice: self._next_up(tx, notice.subject))
        core.scheduler.handle("next-up", self._seat)

    def _crown(self, tx, ended):
        row = ended.game.row
        winner = row.channel_id, row.guild_id, ended.game.player(ended.game.winner)
        tx.execute("INSERT INTO winners VALUES (?, ?, ?)", winner)
        if news := self._next_up(tx, row.channel_id):
            self._core.outbox.post(tx, news.notice)

    def _next_up(self, tx, channel_id):
        query = "SELECT guild_id, channel_id, winners.user_id, queue.user_id FROM winners, queue"
        found = tx.execute(f"{query} WHERE channel_id = ? ORDER BY queue.rowid", (channel_id,)).fetchone()
        return found and NextUp(*found)

    def _count_down(self, tx, delivered):
        if delivered.notice.kind == "next-up":
            self._core.scheduler.set(tx, "next-up", delivered.notice.subject, delivered.at + MINUTE)

    async def _seat(self, channel_id):
        def job(tx):
            up, setup = self._next_up(tx, channel_id), Setup(clock="3+0")
            tx.execute("DELETE FROM queue WHERE user_id = ?", (up.challenger,))
            tx.execute("DELETE FROM winners WHERE channel_id = ?", (channel_id,))
            self._core.scheduler.set(tx, "next-up", channel_id, None)
            self._seating.seat(
                tx, Place(*up[:2]), up.challenger, up.winner, setup, "en", {"no_show": "forfeit"}
            )

        await self._core.database.write(job)


async def test_a_feature_hears_announces_waits_and_seats(table):
    for statement in (*WinnerStaysOn.SCHEMA, f"INSERT INTO queue VALUES ({DAN}), ({CAT})"):
        table.sql(statement)
    WinnerStaysOn(table.core, table.services.seating)
    await table.services.privacy.forget(DAN)
    await table.duel(FOOLS_MATE, ANN, BOB)
    assert table.news() == [NextUp(GUILD, HERE.channel_id, BOB, CAT)]

    await table.restart(down=10 * MINUTE)
    WinnerStaysOn(table.core, table.services.seating)
    await table.wait(MINUTE)
    seated = table.news()[-1].game
    assert (seated.row.white_id, seated.row.black_id, seated.place) == (CAT, BOB, HERE)
    await table.wait(15 * MINUTE)
    assert table.sql("SELECT user_id FROM winners") == [(BOB,)]
