"""Work is counted in SQLite's own steps, which load on the machine does not change."""

from storage import tournaments
from storage.tournaments import ENTRANTS, PAIRINGS, TOURNAMENTS
from tests.games.table import GUILD, HERE, by


async def test_standings_take_no_more_work_with_ten_times_the_history(hall):
    await hall.open(4)
    past = await hall.play_out()
    await hall.open(4)
    store = hall.services.tournaments._store

    def repeat_the_past(tx, times):
        for _ in range(times):
            copy = TOURNAMENTS.add(tx, past.row._replace(id=0)).id
            for entrant in past.entrants:
                ENTRANTS.add(tx, entrant._replace(id=0, tournament_id=copy))
            for pairing in past.pairings:
                PAIRINGS.add(tx, pairing._replace(id=0, tournament_id=copy, game_id=None))

    def steps(tx):
        taken = []
        tx.set_progress_handler(lambda: taken.append(1), 1)
        assert store.load(tx, store.visible(tx, by(1), None, "played")).row.id == hall.id
        assert store.visible(tx, by(1, HERE._replace(channel_id=7)), hall.id)
        assert len(tournaments.within_reach(tx, GUILD, 7, 1, 25)) == 25
        assert tournaments.unfinished_on(tx, GUILD) == tournaments.unfinished_in(tx, HERE.channel_id)
        tx.set_progress_handler(None, 1)
        return len(taken)

    await hall.write(lambda tx: repeat_the_past(tx, 50))
    before = await hall.write(steps)
    await hall.write(lambda tx: repeat_the_past(tx, 450))
    assert 0 < await hall.write(steps) <= before
