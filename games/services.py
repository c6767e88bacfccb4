"""Every use case, put together once for any front end."""

import random
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from games.bridge.service import Bridges
from games.chess.browser.service import Browser
from games.chess.engine.engines import Engines
from games.chess.fair_play.position_index import PositionIndex
from games.chess.play.absences import Absences
from games.chess.play.adjournments import Adjournments
from games.chess.play.cleanup import Cleanup
from games.chess.play.clock_start import ClockStart
from games.chess.play.deadlines import Deadlines
from games.chess.play.guard import Guard
from games.chess.play.inbox import Inbox
from games.chess.play.offers import Offers
from games.chess.play.playing import Playing
from games.chess.play.premoves import Premoves
from games.chess.play.reopening import Reopening
from games.chess.play.seating import Seating
from games.chess.play.starting import Starting
from games.chess.records import Records
from games.chess.review.service import Reviews
from games.chess.store import GameStore
from games.coach.attempts import Examiner
from games.coach.exercises import ExerciseMaker
from games.coach.insights import Insights
from games.coach.key_moments import KeyMoments
from games.coach.training import Training
from games.community.drafts import Drafts
from games.community.member_threads import MemberThreads
from games.community.names import Names
from games.community.preferences import PreferenceStore
from games.community.privacy import Privacy
from games.community.servers import Servers
from games.community.standings import Standings
from games.core.core import Core
from games.core.limits import Limits
from games.core.places import Places
from games.core.play_time import MINUTE, PlayTime
from games.core.scheduler import Scheduler
from games.core.workers import Workers
from games.lessons.service import Lessons
from games.moderation.service import Moderation
from games.monitoring import Monitoring
from games.puzzles.service import Puzzles
from games.ratings.rerating import Rerating
from games.seasons.service import Seasons
from games.study.analysing import StudyEngine
from games.study.editing import StudyBoard
from games.study.service import Studies
from games.study.store import StudyStore
from games.tournaments.service import Tournaments
from games.vacation.service import Vacations
from games.web.service import Web
from storage.db.database import open_database


class Services:
    def __init__(self, core: Core, engines: Engines) -> None:
        self.time, self.scheduler, self.limits = core.time, core.scheduler, core.limits
        self.workers, self.events, self.outbox, self.feed = core.workers, core.events, core.outbox, core.feed
        self.places, self.monitoring = Places(core), Monitoring(core, engines)
        store = GameStore(core)
        self.seating = Seating(core, store)
        Cleanup(core, store, self.seating)
        Adjournments(core, store)
        self.bridges = Bridges(core)
        self.starting = Starting(core, store, engines)
        self.playing = Playing(core, store, engines)
        self.guard = Guard(core, store, self.playing)
        self.offers = Offers(core, store)
        self.records = Records(core, store)
        self.reviews = Reviews(core, store, engines)
        self.premoves = Premoves(core, store)
        self.inbox = Inbox(core, store)
        self.preferences = PreferenceStore(core)
        maker, examiner = ExerciseMaker(core, self.reviews), Examiner(core, engines)
        self.key_moments = KeyMoments(self.reviews, examiner)
        self.training = Training(core, maker, examiner)
        self.insights = Insights(core, maker)
        self.member_threads, self.reopening = MemberThreads(core), Reopening(core)
        deadlines = Deadlines(core, store, self.playing, self.places)
        self.clock_start = ClockStart(core, store)
        self.browser = Browser(core, store, self.clock_start, deadlines)
        Absences(core, store)
        PositionIndex(core, store)
        Rerating(core)
        self.puzzles = Puzzles(core, engines)
        studies = StudyStore(core)
        self.studies = Studies(core, studies, store)
        self.study_board = StudyBoard(core, studies)
        self.study_engine = StudyEngine(core, studies, engines)
        self.lessons = Lessons(core)
        self.servers = Servers(core)
        self.names = Names(core)
        self.standings = Standings(core)
        self.moderation = Moderation(core, store)
        self.tournaments = Tournaments(core, store, self.records, self.moderation)
        self.web = Web(core, store)
        self.drafts = Drafts(core)
        self.vacations = Vacations(core, store)
        self.seasons = Seasons(core, self.moderation)
        self.privacy = Privacy(core)


@asynccontextmanager
async def open_services(
    path: Path,
    stockfish: str | None,
    *,
    wall: Callable[[], float] = time.time,
    rng: random.Random | None = None,
) -> AsyncIterator[Services]:
    rng = rng or random.SystemRandom()  # a bridge must not be predictable from earlier ones
    async with AsyncExitStack() as stack:
        database, play_time = await stack.enter_async_context(open_database(path)), PlayTime(wall)
        workers, engines = Workers(size=2, queue=32, timeout=MINUTE), Engines(stockfish, rng)
        stack.push_async_callback(workers.close)
        stack.push_async_callback(engines.close)
        services = Services(
            Core(database, play_time, Scheduler(database, play_time), rng, Limits(wall), workers), engines
        )
        stack.push_async_callback(services.reviews.close)
        stack.push_async_callback(services.browser.close)
        yield services
