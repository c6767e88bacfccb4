import pytest

from bot.pictures.themes import THEMES
from games.core.events import SettingsChanged
from games.core.zones import UnknownTimezone, read_zone, zone
from storage.servers import Server
from tests.bot.club import MOD, is_error
from tests.wire import GUILD_ID, MEMBER_PERMISSIONS
from tests.wire.permissions import Permission


@pytest.fixture
def settings(club):
    async def run(at=None, **options):
        club.client._connection._add_guild_from_data(club._world.guild_json(GUILD_ID))  # the gateway's job
        club.client_checks = False
        return await club.do(MOD, "settings", at, **options)

    return run


@pytest.mark.parametrize("typed", ["Asia/Seoul", " asia/seoul ", "SEOUL", "서울"])
def test_a_zone_is_read_in_any_case_or_by_its_city(typed):
    assert read_zone(typed) == "Asia/Seoul"


@pytest.mark.parametrize("typed", ["", "Mars/Olympus", "../zone.tab", "localtime", "Asia"])
def test_anything_else_is_no_zone(typed):
    with pytest.raises(UnknownTimezone):
        read_zone(typed)


def test_a_zone_that_the_host_lacks_is_utc():
    assert [str(zone(it)) for it in ("Asia/Seoul", "Mars/Olympus")] == ["Asia/Seoul", "UTC"]


async def test_settings_are_set_announced_kept_and_reset(club, settings):
    heard, log = [], await club.channel()
    club.services.events.on(SettingsChanged, lambda tx, event: heard.append(event.server))
    assert await club.suggest(MOD, "settings", "timezone", "new y") == ["America/New_York"]
    await settings(timezone="seoul", log=log, daily=club.here, hour=0, theme=THEMES[1])
    wanted = {"timezone": "Asia/Seoul", "log_channel_id": log.id, "daily_channel_id": club.here.id}
    assert heard == [Server(GUILD_ID, daily_hour=0, theme=THEMES[1], **wanted)]
    await club.restart()
    assert f"`Asia/Seoul`\n- Moderation log: <#{log.id}>" in (await settings()).content
    assert is_error(await settings(log=log, reset="log-channel"), "Moderation log")
    assert is_error(await settings(hour=24), "23")
    for name in ("log-channel", "daily-channel", "daily-hour", "timezone", "board-theme"):
        await settings(reset=name)
    assert await club.services.servers.settings(GUILD_ID) == Server(GUILD_ID)


async def test_a_channel_where_the_bot_cannot_post_is_refused_and_nothing_changes(club, settings):
    silent = await club.channel(app_permissions=MEMBER_PERMISSIONS & ~Permission.SEND_MESSAGES)
    assert is_error(await settings(daily=silent, tidy=True), "missing: Send Messages.")
    assert not (await club.services.servers.settings(GUILD_ID)).tidy
    await club.server(7, "commands")
    elsewhere = await club.channel(guild_id=7)
    assert is_error(await settings(elsewhere, log=elsewhere), "not a member")


async def test_a_deleted_channel_clears_its_setting_only(club, settings):
    heard, log = [], await club.channel()
    await settings(log=log, daily=club.here)
    club.services.events.on(SettingsChanged, lambda tx, event: heard.append(event.server))
    await club.services.places.close(log.id)
    assert heard == [Server(GUILD_ID, daily_channel_id=club.here.id)]
    assert "Moderation log: Off" in (await settings()).content
