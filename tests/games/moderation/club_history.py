"""Many rated games, quickly."""

import sqlite3
from contextlib import closing

import chess

from games.chess.play.corrections import correct
from games.chess.rules.endings import Ending
from games.chess.setup import Setup, draft
from storage.db.schema import migrations, prepare
from tests.games.table import HERE, by

WINNERS = {"1-0": chess.WHITE, "0-1": chess.BLACK, "1/2-1/2": None}


def _finish(table, tx, white, black, result, rated, at):
    time = table.core.time
    game = draft(table.core, by(white, at), Setup(opponent=black, color="white", rated=rated), "standard")
    game = table.store.add(tx, game.changed(state="away", begun=True))
    return table.store.save(tx, game, game.finished(Ending(WINNERS[result], "resignation"), time)).row.id


async def played(table, white, black, result="1-0", *, times=1, rated=True, at=HERE):
    """Returns the last game's id."""
    return await table.write(
        lambda tx: [_finish(table, tx, white, black, result, rated, at) for _ in range(times)][-1]
    )


async def corrected(table, game_id, result, **how):
    return await table.write(lambda tx: correct(table.core, tx, game_id, result, **how))


def standing(table):
    """Each player's rating, deviation and games."""
    rows = table.sql("SELECT user_id, round(rating, 3), round(deviation, 3), games FROM ratings")
    return {user_id: tuple(rest) for user_id, *rest in rows}


def as_format_1(table):
    """Strip the database to what format 1 stored of ratings, and upgrade it again."""
    old = table.path.with_name("old.db")
    prepare(old, migrations()[:1])
    with closing(sqlite3.connect(old)) as tx, tx:
        tx.execute("ATTACH ? AS new", (str(table.path),))
        for name in ("chess_games", "chess_log", "ratings", "rating_changes"):
            columns = ", ".join(it[1] for it in tx.execute(f"PRAGMA main.table_info({name})"))
            tx.execute(f"INSERT INTO {name} SELECT {columns} FROM new.{name}")
    table.path = old
