"""A club's whole season through the commands. `-s` prints every public message of its channel."""

import random
from collections import Counter, defaultdict

import pytest

from games.core.play_time import DAY, MINUTE
from tests.bot.club import FOOLS_MATE, MOD, is_error
from tests.wire import User

NAMES = "ann bob cat dan eve fay gus hal ivy jon kim lee 민아 cheat"
WHITE_WINS, ROUNDS, BEST = "e4 f6 d4 g5 Qh5", 3, 8
EDITED, SKIPPED, CAUGHT = 4, 6, 9  # weeks


class Season:
    def __init__(self, club):
        self.club, self.rng = club, random.Random(3)
        self.people = {it.id: it for it in map(User, NAMES.split())}
        *self.honest, self.cheat = self.people.values()

    async def do(self, user, command, **options):
        message = await self.club.do(user, command, **options)
        assert not is_error(message), message.content
        return await self.club.tap(user, message, "") if "cancel:0::" in message.custom_ids else message

    async def night(self, field, absent):
        club = self.club
        for person in field:
            await self.do(person, "tournament join")
        ((event, starts_at),) = club.sql("SELECT id, starts_at FROM tournaments WHERE state = 'lobby'")
        await club.wait(starts_at - club.wall - 15 * MINUTE)
        await club.wait(15 * MINUTE)
        while club.sql("SELECT state FROM tournaments WHERE id = ?", event) == [("running",)]:
            for white, black, at in club.sql(
                "SELECT white_id, black_id, channel_id FROM chess_games WHERE state = 'live'"
            ):
                await self.play(self.people[white], self.people[black], club.channels[at], absent)
            await club.wait(MINUTE)

    async def play(self, white, black, at, absent):
        if absent in (white, black):
            await self.club.do(black if absent is white else white, "chess move", at, move="e4")
        else:
            white_wins = white is self.cheat or (black is not self.cheat and self.rng.random() < 0.5)
            await self.club.play(WHITE_WINS if white_wins else FOOLS_MATE, white, black, at=at)

    def expected(self):
        """From the boards' results, with nothing that the season stored."""
        nights = defaultdict(Counter)
        query = """SELECT it.tournament_id, user_id, seed = white, result FROM tournament_pairings AS it
            JOIN tournament_entrants USING (tournament_id) WHERE seed IN (white, black)"""
        for event, person, is_white, result in self.club.sql(query):
            nights[person][event] += result in (("1-0", "+-", "bye") if is_white else ("0-1", "-+"))
        return {it.name: sum(sorted(nights[it.id].values())[-BEST:]) for it in self.honest}


@pytest.mark.slow
async def test_twelve_weeks_with_no_shows_an_edit_a_skipped_week_and_a_voided_cheater(club):
    season = Season(club)
    await season.do(MOD, "season start", name="Autumn", best=BEST)
    plan = {"name": "Friday Swiss", "starts": "Friday 20:00", "rounds": ROUNDS, "clock": "5+3", "rated": True}
    await season.do(MOD, "tournament create", weekly=True, **plan)
    for week in range(1, 13):
        if week == EDITED:
            await season.do(MOD, "tournament edit", starts="Friday 19:00")
        if week == SKIPPED:
            await season.do(MOD, "tournament skip")
            continue
        field = season.rng.sample(season.honest, season.rng.randint(9, 13))
        await season.night([*field, *[season.cheat] * (week <= CAUGHT)], field[0] if week % 3 == 0 else None)
        if week == CAUGHT:
            await season.do(MOD, "mod ban", player=season.cheat, reason="engine use")
            await season.do(MOD, "mod void", player=season.cheat, reason="engine use")
        await club.restart()
        await club.wait(DAY)
    await season.do(MOD, "season end")
    table = await season.do(season.honest[0], "season standings")
    print(*(it.content for it in club.public()), table.content, sep="\n\n---\n")
    rows = (await club.tap(season.honest[0], table, "CSV")).files[0].data.decode("utf-8-sig").splitlines()
    assert {
        name: float(points) for _, name, points, *_ in (it.split(",") for it in rows[1:])
    } == season.expected()
    starts = [it for (it,) in club.sql("SELECT started_at FROM tournaments WHERE state = 'over'")]
    weeks = [round((it - starts[0]) / 3600) for it in starts]
    assert weeks == [168 * (it - 1) - (it >= EDITED) for it in range(1, 13) if it != SKIPPED]
    champions = {row.split(",")[1] for row in rows if row.startswith("1,")}
    assert {season.people[it].name for it in club.newest.pinged} == champions
