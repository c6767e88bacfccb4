"""A puzzle race and a daily post through the real process, with faults and a kill."""

from tests.bot.club import MOD
from tests.process.host import ANN, BOB
from tests.wire.faults import UNAVAILABLE, Fault


async def test_a_race_and_a_daily_post_outlive_a_kill(host):
    async with host.running(code=-9) as bot:
        channel = await host.channel()
        await host.do(MOD, channel, "settings", daily=channel, hour=0)
        post = await host.shown(channel, "Daily puzzle")
        lobby = await host.do(ANN, channel, "puzzle race")
        await host.tap(BOB, lobby, "race-join")
        scores = await host.tap(ANN, lobby, "race-begin")
        boards = {user: await host.tap(user, scores, "race-play") for user in (ANN, BOB)}
        ((ids,),) = host.sql("SELECT puzzle_ids FROM puzzle_races")
        for move in solution(host, ids.split()[0]):
            await host.do(BOB, channel, "puzzle move", move=move)
        bot.kill()
    async with host.running():
        host.faults.append(Fault(f"POST */channels/{channel.id}/messages", UNAVAILABLE, after=True))
        for user, board in boards.items():
            await host.tap(user, board, "rush-stop")
        await host.shown(channel, "bob wins")
        await host.tap(ANN, post, "puzzle-daily")
        for move in solution(host, *host.sql("SELECT puzzle_id FROM puzzle_posts")[0]):
            await host.do(ANN, channel, "puzzle move", move=move)
        await host.until(lambda: "Solved by 1: ann" in post.content)
    texts = [it.content for it in host.public(channel)]
    assert [sum(words in it for it in texts) for words in ("Daily puzzle", "wins")] == [1, 1]
    assert len(host.rejected) == 1  # the fault


def solution(host, puzzle_id):
    return host.sql("SELECT moves FROM puzzles WHERE id = ?", puzzle_id)[0][0].split()[1::2]
