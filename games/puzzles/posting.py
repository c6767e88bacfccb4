"""Posting the daily puzzle at a server's hour, and keeping its list of solvers."""

from typing import NamedTuple

from games.chess.rules.line import Line
from games.core.core import Core
from games.core.events import PersonLeaving, SettingsChanged
from games.core.outbox import Delivered, Notice
from games.core.refusal import Refusal
from games.moderation.events import Banned
from games.puzzles import picking
from games.puzzles.calendar import local_day, posting_time
from games.puzzles.stock import Stock
from storage import departed, puzzle_posts, servers
from storage.db.connection import Tx
from storage.puzzle_posts import ENTRIES, POSTS, TIMES, Entry, PostRow, PostTime
from storage.puzzles import PUZZLES
from storage.servers import Server
from storage.solvers import AttemptRow

_KIND = "daily-puzzle"  # of its letters, and of the one deadline that serves every server
# Deadlines slip by any downtime, and the calendar does not. So it is looked at again and again.
_LOOK_SECONDS = 15
_SERVERS_AT_ONCE = 50
_KEPT_POSTS = 8


class DailyPuzzleIsPast(Refusal):
    pass


class DailyPost(NamedTuple):
    row: PostRow
    line: Line
    solvers: tuple[int, ...]  # first to last


class Today(NamedTuple):
    """The daily puzzle that a server's post has made current there."""

    post: PostRow
    ends: float  # Unix time


class Posting:
    def __init__(self, core: Core, stock: Stock) -> None:
        self._core, self._stock = core, stock
        core.scheduler.handle(_KIND, self._post_due)
        core.outbox.recall_with(_KIND, self._recall)
        core.events.on(SettingsChanged, self._follow_settings)
        core.outbox.keep_message_id(_KIND, POSTS)
        core.events.on(Delivered, self._catch_up)
        core.events.on(PersonLeaving, self._forget)
        core.events.on(Banned, self._strike_off)

    def today(self, tx: Tx, guild_id: int) -> Today | None:
        post, server = puzzle_posts.latest(tx, guild_id), servers.settings(tx, guild_id)
        if post and self._core.time.wall() < (ends := posting_time(server, post.day + 1)):
            return Today(post, ends)
        return None

    def enter(self, tx: Tx, post: PostRow, attempt: AttemptRow) -> None:
        """The person has opened the puzzle in this server, perhaps after solving it in another."""
        if not ENTRIES.get(tx, post.id, attempt.user_id):
            ENTRIES.put(tx, Entry(post.id, attempt.user_id))
            if not attempt.live and not attempt.failed:
                self._list(tx, post, attempt.user_id)

    def solved(self, tx: Tx, attempt: AttemptRow) -> None:
        for post in puzzle_posts.entered_by(tx, attempt.user_id):
            if post.day == attempt.day:
                self._list(tx, post, attempt.user_id)

    def _list(self, tx: Tx, post: PostRow, user_id: int) -> None:
        ENTRIES.put(tx, Entry(post.id, user_id, self._core.time.wall()))
        self._redraw(tx, post)

    def _redraw(self, tx: Tx, post: PostRow) -> None:
        POSTS.set(tx, post.id, version=post.version + 1)
        if post.message_id:  # else its first letter is still on the way, and this follows that
            self._core.outbox.post(tx, notice_of_post(post._replace(version=post.version + 1)))

    async def _post_due(self, _: int) -> None:
        await self._stock.fill()

        def job(tx: Tx) -> None:
            for due in puzzle_posts.soonest(tx, _SERVERS_AT_ONCE):
                if due.due <= self._core.time.wall():
                    self._post(tx, servers.settings(tx, due.guild_id))
            self._look_again(tx)

        await self._core.database.write(job)

    def _post(self, tx: Tx, server: Server) -> None:
        """Only today's: a day that passed while the bot was off is not made up for."""
        wall = self._core.time.wall()
        day = self._next_day(tx, server)
        if server.daily_channel_id and posting_time(server, day) <= wall:
            if server.left_at is None:
                puzzle = picking.of_the_day(tx, day, self._core.rng)
                post = POSTS.add(tx, PostRow(0, server.id, server.daily_channel_id, day, puzzle.id))
                puzzle_posts.keep_latest(tx, server.id, _KEPT_POSTS)
                self._core.outbox.post(tx, notice_of_post(post))
            day += 1
        self._plan(tx, server, day)

    def _next_day(self, tx: Tx, server: Server) -> int:
        today, last = local_day(server, self._core.time.wall()), puzzle_posts.latest(tx, server.id)
        return max(today, last.day + 1) if last else today

    def _plan(self, tx: Tx, server: Server, day: int) -> None:
        if server.daily_channel_id:
            TIMES.put(tx, PostTime(server.id, posting_time(server, day)))
        else:
            TIMES.delete(tx, server.id)

    def _look_again(self, tx: Tx) -> None:
        time, due = self._core.time, None
        for soonest in puzzle_posts.soonest(tx, 1):
            due = time.now() + min(soonest.due - time.wall(), _LOOK_SECONDS)
        self._core.scheduler.set(tx, _KIND, 0, due)

    def _follow_settings(self, tx: Tx, changed: SettingsChanged) -> None:
        server = changed.server
        last = puzzle_posts.latest(tx, server.id)
        if last and not last.message_id and last.channel_id != server.daily_channel_id:
            POSTS.delete(tx, last.id)  # it never got through, so the new channel can have it
        self._plan(tx, server, self._next_day(tx, server))
        self._look_again(tx)

    def _recall(self, tx: Tx, notice: Notice) -> DailyPost | None:
        post = POSTS.get(tx, notice.subject)
        if not post or servers.settings(tx, post.guild_id).left_at is not None:
            return None
        today = self.today(tx, post.guild_id)
        if not post.message_id and not (today and today.post.id == post.id):
            return None
        puzzle = PUZZLES.get(tx, post.puzzle_id)
        assert puzzle, "a public puzzle is never deleted"
        line = Line.replay("standard", puzzle.fen, puzzle.moves.split()[:1])
        unlisted = departed.unlisted(tx, post.guild_id)
        solvers = tuple(it for it in puzzle_posts.solvers_of(tx, post.id) if it not in unlisted)
        return DailyPost(post, line, solvers)

    def _catch_up(self, tx: Tx, delivered: Delivered) -> None:
        """Someone solved it while it was first being posted."""
        notice = delivered.notice
        post = POSTS.get(tx, notice.subject) if notice.kind == _KIND else None
        if post and not post.message_id and post.version != notice.facts["version"]:
            self._core.outbox.post(tx, notice_of_post(post))

    def _strike_off(self, tx: Tx, banned: Banned) -> None:
        if (post := puzzle_posts.latest(tx, banned.guild_id)) and ENTRIES.get(tx, post.id, banned.user_id):
            self._redraw(tx, post)

    def _forget(self, tx: Tx, leaving: PersonLeaving) -> None:
        for post in puzzle_posts.entered_by(tx, leaving.user_id):
            ENTRIES.delete(tx, post.id, leaving.user_id)
            self._redraw(tx, post)


def notice_of_post(post: PostRow) -> Notice:
    return Notice(_KIND, post.id, post.guild_id, post.channel_id, {"version": post.version})
