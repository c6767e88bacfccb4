"""The real process with another application's token, and from a backup."""

import pytest

from storage.db.schema import migrations, prepare
from tests.process.host import ANN, FOOLS_MATE

pytestmark = pytest.mark.slow


async def test_another_application_changes_nothing_until_it_is_adopted(host):
    prepare(host.database, migrations()[:10])  # as the last release left it
    host.sql("INSERT INTO servers (id, language, style, rules, tidy) VALUES (7, 'ko', 'letters', '', 0)")

    async def refused(saying):
        before = host.database.read_bytes(), sorted(host.folder.rglob("*.bak")), len(host.requests)
        async with host.bot("gambridge", "run", env=host.settings, cwd=host.folder, wait=False) as bot:
            assert await bot.wait() == 78
        assert saying in await host.refused()
        assert (host.database.read_bytes(), sorted(host.folder.rglob("*.bak"))) == before[:2]
        assert {it.split()[0] for it in list(host.requests)[before[2] :]} == {"GET"}

    await refused(f"adopt {host.me.id}")
    assert (await host.gambridge("adopt", "1234")).code == 0
    await refused("belongs to Discord application 1234")
    await host.gambridge("adopt", str(host.me.id))
    async with host.running():
        await host.open_board("e4")


async def test_a_lost_database_comes_back_from_the_daily_backup_without_those_who_were_forgotten(host):
    async with host.running(BACKUP_DAYS="0"):
        await host.ready()
        channel = (await host.duel(FOOLS_MATE, rated=True)).channel
    assert host.sql("SELECT discord FROM application") == [(str(host.me.id),)]
    async with host.running():
        await host.until(lambda: "Backed up to" in host.log)
        (backup,) = (host.folder / "backups").iterdir()
        await host.tap(ANN, await host.do(ANN, channel, "privacy forget"), "privacy-forget")
        await host.until((host.folder / "backups" / "gambridge-erasures.json").exists)
    host.database.unlink()
    assert (await host.gambridge("restore", str(backup))).code == 0
    async with host.running():
        assert host.sql("SELECT white_id, result FROM chess_games") == [(-1, "0-1")]
        assert host.sql("SELECT name FROM names") == [("bob",)]
        await host.duel(FOOLS_MATE, rated=True)
    async with host.running():
        assert host.sql("SELECT white_id FROM chess_games ORDER BY id") == [(-1,), (ANN.id,)]
