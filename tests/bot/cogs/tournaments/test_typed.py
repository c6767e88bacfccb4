"""What an organiser types, through the commands, and what the files then say."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from games.tournaments.trf import in_latin
from tests.bot.club import ANN, BOB, MANAGER_PERMISSIONS, MOD, is_error
from tests.wire import User

HOST = User("host", locale="ko", permissions=MANAGER_PERMISSIONS)


async def in_zone(club, zone, now):
    await club.restart(datetime.fromisoformat(now).replace(tzinfo=ZoneInfo(zone)).timestamp() - club.wall)
    await club.do(MOD, "settings", timezone=zone)


def latest_start(club):
    return max(int(it) for message in club.public() for it in re.findall(r"<t:(\d+)", message.content))


async def confirmed(club, command, **options):
    reply = await club.do(MOD, command, **options)
    assert not is_error(reply), reply.content
    if reply.ephemeral and reply.custom_ids:
        await club.press(MOD, reply.channel, reply.custom_ids[0], message=reply)
        await club.settle()


async def test_two_readings_are_named_and_a_weekly_event_returns_to_its_hour(club):
    await in_zone(club, "America/New_York", "2037-02-27 12:00")
    for user, text, word in (MOD, "sun 2:30", "am or pm"), (HOST, "일요일 2시 반", "오전인지"):
        asked = await club.do(user, "tournament create", name="Cup", starts=text)
        assert is_error(asked, word)
        assert is_error(asked, "2037-03-01 02:30\n2037-03-01 14:30")
    await club.do(MOD, "tournament create", name="Cup", starts="2037-03-01 02:30", weekly=True)
    for week in "01T02:30-05:00", "08T03:30-04:00", "15T02:30-04:00":
        assert latest_start(club) == datetime.fromisoformat(f"2037-03-{week}").timestamp()
        await club.wait(latest_start(club) - club.wall + 2)


async def test_a_server_keeps_an_offset_as_its_zone(club):
    await in_zone(club, "UTC", "2037-03-03 12:00")
    assert is_error(await club.do(MOD, "settings", timezone="IST"), "Asia/Kolkata")
    assert "UTC+05:30" in (await club.do(MOD, "settings", timezone="utc+5:30")).content
    await club.do(MOD, "tournament create", name="Cup", starts="20:00")
    assert latest_start(club) == datetime.fromisoformat("2037-03-03T20:00+05:30").timestamp()


@pytest.mark.parametrize(("zone", "hour"), [("America/Los_Angeles", "20:00"), ("Asia/Seoul", "07:00")])
async def test_files_are_dated_in_the_servers_zone(club, zone, hour):
    await in_zone(club, zone, f"2037-03-05 {hour}")
    await club.do(MOD, "tournament create", name="Cup", rounds=1, pause="manual")
    for player in ANN, BOB:
        await club.do(player, "tournament join")
    await confirmed(club, "tournament start")
    await confirmed(club, "tournament result", board=1, result="백승")
    await club.do(MOD, "study start")
    for command, options, line in (
        ("tournament export", {"format": "trf"}, "042 2037/03/05"),
        ("tournament export", {"format": "pgn"}, '[Date "2037.03.05"]'),
        ("tournament export", {"format": "pgn"}, '[Result "1-0"]'),
        ("study export", {}, '[Date "2037.03.05"]'),
    ):
        assert line in (await club.do(MOD, command, **options)).files[0].data.decode()


def test_trf_spells_every_letter_of_a_name():
    names = {
        "Łukasz Nowak": "Lukasz Nowak",
        "Иван Петров": "Ivan Petrov",
        "Søren Weiß": "Soren Weiss",
        "Đặng Thị": "Dang Thi",
        "Işıl Çağ": "Isil Cag",
        "Þór Ægir": "Thor Aegir",
        "Νίκος": "Nikos",
        "𝓐𝓷𝓷 ♞🔥": "Ann",
        "O’Neil\nJr": "O'Neil Jr",
    }
    assert {it: in_latin(it) for it in names} == names
