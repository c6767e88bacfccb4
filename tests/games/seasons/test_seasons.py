"""What counts towards a season, and how its table follows corrections, voids, bans and erasure."""

import pytest

from games.core.caller import Role
from games.seasons import service
from games.seasons.table import SeasonNews
from games.tournaments.plan import Plan
from tests.games.table import by
from tests.games.tournaments.conftest import BOSS, hall  # noqa: F401


@pytest.fixture
def club(hall):  # noqa: F811
    return hall


async def night(club, *winners_first):
    """A round robin that the players finish in this order."""
    await club.open(len(winners_first), format="round-robin")
    while (await club.now()).row.state == "running":
        for game in await club.boards():
            white, black = map(winners_first.index, (game.row.white_id, game.row.black_id))
            await club.finish(game, "1-0" if white < black else "0-1")
        await club.wait(60)
    return club.id


async def start(club, best=None, name="Autumn"):
    news = await club.services.seasons.start(BOSS, name, best)
    await club.settle()
    return news.table.season.id


async def end(club, season_id):
    await club.services.seasons.end(BOSS, season_id)
    await club.settle()
    return [it.user_id for it in (await club.services.seasons.page(BOSS, season_id)).table.leaders]


async def table(club, season_id=None):
    await club.settle()
    page = await club.services.seasons.page(by(1), season_id)
    return [(it.place, it.total.user_id, it.total.points) for it in page.lines]


async def titles(club):
    return [(await club.services.standings.stats(by(it), it)).seasons_won for it in (1, 2, 3, 4)]


async def test_only_events_that_finish_while_it_is_open_count_whatever_is_corrected_later(club):
    before = await night(club, 1, 2)
    first = await start(club)
    await night(club, 2, 1)
    await end(club, first)
    between = await night(club, 1, 2)
    await start(club, name="Winter")
    for event in (before, between):
        await club.organising.set_result(BOSS, 1, "draw", tournament_id=event)
    assert (await table(club, first), await table(club)) == ([(1, 2, 1), (2, 1, 0)], [])


@pytest.mark.parametrize(
    ("best", "expected"),
    [(None, [(1, 2, 7), (2, 1, 6), (3, 3, 4), (4, 4, 1)]), (2, [(1, 1, 6), (2, 2, 5), (3, 3, 3), (4, 4, 1)])],
)
async def test_points_add_up_over_all_events_or_the_best_few(club, best, expected):
    await start(club, best)
    for order in ((1, 2, 3, 4), (1, 2, 3, 4), (2, 3, 4, 1)):
        await night(club, *order)
        await club.restart()
    assert await table(club) == expected
    assert [it.occasion for it in club.told(SeasonNews)] == ["counted"] * 3


async def test_equal_points_go_to_whoever_won_more_events_and_else_share_the_title(club):
    season = await start(club)
    await night(club, 1, 2)
    await night(club, 2, 1)
    assert (await table(club), await end(club, season)) == ([(1, 1, 1), (1, 2, 1)], [1, 2])
    season = await start(club)
    for order in ((1, 2, 3), (3, 2, 1), (1, 2), (2, 1), (2, 1)):
        await night(club, *order)
    await night(club, 1, 2)
    assert await table(club) == [(1, 1, 4), (2, 2, 4), (3, 3, 2)]
    assert (await end(club, season), await titles(club)) == ([1], [2, 1, 0, 0])


async def test_an_ended_season_follows_a_correction_a_ban_and_a_voiding(club):
    season, moderation = await start(club), club.services.moderation
    event = await night(club, 1, 2, 3, 4)
    await end(club, season)
    await moderation.bans.ban(BOSS, 1)
    assert (await table(club), await titles(club)) == ([(1, 2, 2), (2, 3, 1), (3, 4, 0)], [0, 1, 0, 0])
    await moderation.bans.unban(BOSS, 1)
    await club.settle()
    assert await titles(club) == [1, 0, 0, 0]
    await moderation.rulings.void_all(BOSS, 1)
    assert await table(club) == [(1, 2, 3), (2, 3, 2), (3, 4, 1)]
    game = next(it for it in await club.pairings() if {it.white, it.black} == {2, 3})
    await club.organising.set_result(BOSS, game.board, "1-0" if game.white == 3 else "0-1", game.round, event)
    assert (await table(club), await titles(club)) == ([(1, 3, 3), (2, 2, 2), (3, 4, 1)], [0, 0, 1, 0])
    corrected = [it.table.leaders[0].user_id for it in club.told(SeasonNews) if it.occasion == "corrected"]
    assert corrected == [2, 1, 2, 3]


async def test_erasing_ones_data_moves_nobody_and_lifts_no_ban(club):
    season = await start(club)
    await night(club, 1, 2, 3)
    await end(club, season)
    await club.services.moderation.bans.ban(BOSS, 3)
    assert len((await club.services.privacy.export(1))["season_totals"]) == 1
    for person in (1, 3, BOSS.user_id):
        await club.services.privacy.forget(person)
    assert (await table(club), await titles(club)) == ([(1, -1, 2), (2, 2, 1)], [0, 0, 0, 0])
    assert club.sql("SELECT ended_by FROM seasons") == [(-1,)]


async def test_an_erased_line_follows_a_correction(club):
    season = await start(club)
    event = await night(club, 1, 2)
    await end(club, season)
    await club.services.privacy.forget(1)
    (game,) = await club.pairings()
    await club.organising.set_result(BOSS, 1, "1-0" if game.white == 2 else "0-1", tournament_id=event)
    assert (await table(club), await titles(club)) == ([(1, 2, 1), (2, -1, 0)], [0, 1, 0, 0])


@pytest.mark.parametrize("is_over", [False, True])
async def test_a_moderator_near_the_title_needs_consent_also_for_events_that_they_missed(club, is_over):
    season, bans = await start(club), club.services.moderation.bans
    await night(club, 4, 3, 2, 1)
    event = await night(club, 3, 1, 2)
    if is_over:
        await end(club, season)
    before, runner_up = await table(club), BOSS._replace(user_id=4)
    game = next(it for it in await club.pairings() if {it.white, it.black} == {1, 3})
    rulings = [
        await bans.ban(runner_up, 3),
        await club.organising.remove(runner_up, 3, event),
        await club.organising.set_result(runner_up, game.board, "draw", game.round, event),
    ]
    assert ([it.favour.asked for it in rulings], await table(club)) == ([[3]] * 3, before)
    assert bool((await bans.ban(runner_up, 2)).favour) != is_over


async def test_a_moderator_near_the_title_needs_consent_to_shorten_an_event_that_they_missed(club):
    await start(club)
    await night(club, 4, 3, 2, 1)
    await club.open(3, format="swiss", rounds=2)
    edited = await club.services.tournaments.editing.edit(BOSS._replace(user_id=4), club.id, Plan(rounds=1))
    assert (edited.ruling.favour.asked, edited.row.rounds) == ([1, 2, 3], 2)


async def test_what_is_refused(club):
    async def only_here(channel_id):
        return Role.MODERATOR if channel_id else Role.MEMBER

    seasons = club.services.seasons
    for refusal, act in (
        (service.NoSeason, seasons.page(by(1), None)),
        (service.NoOpenSeason, seasons.may_end(BOSS)),
        (service.BadSeasonName, seasons.start(BOSS, "  ", None)),
        (service.CannotRunSeasons, seasons.start(BOSS._replace(role_in=only_here), "Mine", None)),
    ):
        with pytest.raises(refusal):
            await act
    old = await start(club)
    await end(club, old)
    new = await start(club)
    for refusal, act in (
        (service.SeasonIsOpen, seasons.start(BOSS, "Again", None)),
        (service.NoOpenSeason, seasons.end(BOSS, old)),
        (service.CannotRunSeasons, seasons.end(by(1), new)),
        (service.SeasonNotFound, seasons.page(by(1, BOSS.place._replace(guild_id=8)), new)),
    ):
        with pytest.raises(refusal):
            await act
