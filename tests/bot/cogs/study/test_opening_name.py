from tests.bot.club import MINA


async def test_a_study_translates_its_openings_name(club):
    await club.do(MINA, "study start")
    assert "B20 시실리안 디펜스" in (await club.do(MINA, "study move", moves="e4 c5")).content
