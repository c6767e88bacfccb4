"""Many rated games, quickly."""

import chess

from games.chess.corrections import correct
from games.chess.rules.endings import Ending
from games.chess.setup import Setup, draft
from tests.games.table import HERE, by

WINNERS = {"1-0": chess.WHITE, "0-1": chess.BLACK, "1/2-1/2": None}


def finish(table, tx, white, black, result, rated=True):
    time = table.core.time
    game = draft(table.core, by(white), Setup(opponent=black, color="white", rated=rated), "standard")
    game = table.store.add(tx, game.changed(state="away", begun=True, channel_id=HERE.channel_id + 50))
    return table.store.save(tx, game, game.finished(Ending(WINNERS[result], "resignation"), time)).row.id


async def played(table, white, black, result="1-0", *, times=1, rated=True):
    """Returns the last game's id."""
    return await table.write(
        lambda tx: [finish(table, tx, white, black, result, rated) for _ in range(times)][-1]
    )


async def corrected(table, game_id, result, **how):
    return await table.write(lambda tx: correct(table.core, tx, game_id, result, **how))


def standing(table):
    """Each player's rating, deviation and games."""
    rows = table.sql("SELECT user_id, round(rating, 3), round(deviation, 3), games FROM ratings")
    return {user_id: tuple(rest) for user_id, *rest in rows}
