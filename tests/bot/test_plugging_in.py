"""A feature's messages and buttons reach Discord with no edit but to the list of features."""

import pytest

from bot import client
from bot.cogs.base import Cog, Feature, on_press
from bot.delivery.announcements import Announcement
from bot.delivery.message_sender import Outgoing
from bot.delivery.screen import Button, Press, Screen, mention
from tests.bot.club import BOB, CAT, FOOLS_MATE, is_error
from tests.games.test_plugging_in import NextUp, WinnerStaysOn
from tests.wire import UNAVAILABLE, Fault


class _NextUpShow(Announcement):
    draws = (NextUp,)

    def notice(self, news):
        return news.notice

    def spoken(self, news):
        return news

    async def draw(self, look, news):
        text = f"{mention(news.challenger)} is up against {mention(news.winner)}."
        screen = Screen(text, [[Button("Cheer", Press("cheer"))]], ping=news.challenger)
        return Outgoing(news.notice, lambda _: screen)


class _Cheering(Cog):
    @on_press("cheer")
    async def on_cheer(self, exchange, press):
        await exchange.tell(Screen("Hooray"))


class _AlsoCheering(Cog):
    @on_press("cheer")
    async def on_cheer(self, exchange, press):
        await exchange.tell(Screen("Hurrah"))


class _CheeringTwice(_Cheering):
    @on_press("cheer")
    async def on_cheer_again(self, exchange, press):
        await exchange.tell(Screen("Hurrah"))


async def test_its_news_is_drawn_named_retried_and_its_button_answered(club, monkeypatch):
    monkeypatch.setattr(client, "FEATURES", [*client.FEATURES, Feature([_Cheering], [_NextUpShow])])
    await club.restart()
    for statement in (*WinnerStaysOn.SCHEMA, f"INSERT INTO queue VALUES ({CAT.id})"):
        club.sql(statement)
    WinnerStaysOn(club.services.seating._core, club.services.seating)
    club.faults.append(Fault("POST /channels/*/messages", UNAVAILABLE))
    await club.duel(FOOLS_MATE)
    await club.wait(1)
    assert (club.newest.content, club.newest.pinged) == (f"<@{CAT.id}> is up against bob.", {CAT.id})
    assert (await club.tap(BOB, club.newest, "Cheer")).content == "Hooray"
    await club.wait(60)
    assert not is_error(await club.play("e4", CAT))
    assert (len(club.rejected), len(club.logged)) == (1, 1)
    club.rejected.clear()
    club.logged.clear()


@pytest.mark.parametrize("cogs", [(_Cheering, _AlsoCheering), (_CheeringTwice,)])
async def test_two_handlers_for_one_button_keep_the_bot_from_starting(club, monkeypatch, cogs):
    monkeypatch.setattr(client, "FEATURES", [Feature(cogs)])
    with pytest.raises(TypeError, match="Two handlers take the button action cheer"):
        await club.restart()
