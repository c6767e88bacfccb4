import itertools

import pytest

from games.core.caller import Place
from games.tournaments.boards import NoThread
from games.tournaments.plan import Plan
from storage import tournaments
from tests.games.table import FOOLS_MATE, GUILD, HERE, Table, by

BOSS = by(999, moderator=True)
WHITE_WINS = "e4 f6 d4 g5 Qh5"


class Hall(Table):
    """Players are 1, 2, 3..., which are also their seeds. Gacrux runs in this process, to save time."""

    def __init__(self, path):
        super().__init__(path)
        self.threads, self.ration, self.no_thread = [], 1000, NoThread("rationed", 300)
        self.before_work = None
        self._thread_ids = itertools.count(500)

    async def open(self, players=4, start=True, **plan):
        news = await self.organising.create(BOSS, Plan("Cup", **plan))
        self.id = news.tournament.row.id
        for player in range(1, players + 1):
            await self.entries.join(by(player))
        if start:
            await self.organising.start(BOSS)
        return await self.now()

    async def now(self):
        await self.settle()
        return await self.services.tournaments.find(BOSS, self.id)

    async def boards(self):
        """The games of the open pairings."""
        return [await self.game(it.game_id) for it in (await self.now()).open_pairings if it.game_id]

    async def finish(self, game, result="1-0"):
        game = await self.play(game, {"1-0": WHITE_WINS, "0-1": FOOLS_MATE, "=": "e4 e5"}[result])
        if result == "=":
            for side in (True, False):
                await self.do(self.services.offers.draw(by(game.player(side), game.place)))

    async def finish_round(self):
        """The higher seed wins."""
        for game in await self.boards():
            await self.finish(game, "1-0" if game.row.white_id < game.row.black_id else "0-1")

    async def play_out(self):
        for _ in range(40):
            if (found := await self.now()).row.state != "running":
                return found
            await self.finish_round()
            await self.wait(60)
        raise AssertionError("stalled")

    async def results(self):
        return [it.result for it in await self.pairings()]

    async def pairings(self):
        await self.settle()
        return await self.read(lambda tx: tournaments.pairings(tx, self.id))

    async def statuses(self):
        return [it.status for it in (await self.now()).field]

    def told(self, kind):
        return [it for it in self.news() if type(it) is kind]

    @property
    def services(self):
        return self._services

    @services.setter
    def services(self, services):
        self._services, events = services, services.tournaments
        self.organising, self.entries = events.organising, events.entries
        events.boards.make_thread, services.workers.run = self._make_thread, self._work

    async def _make_thread(self, row, number):
        if len(self.threads) >= self.ration:
            return self.no_thread
        self.threads.append(Place(GUILD, next(self._thread_ids), HERE.channel_id))
        return self.threads[-1].channel_id

    async def _work(self, function, *arguments, **options):
        if self.before_work:
            await self.before_work(function)
        return function(*arguments)


@pytest.fixture
async def hall(tmp_path, caplog):
    async with Hall(tmp_path / "games.db") as hall:
        yield hall
    assert not [it for it in caplog.get_records("call") if "failed" in it.message]  # a deadline's handler
