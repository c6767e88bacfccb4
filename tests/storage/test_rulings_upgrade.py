import sqlite3
from contextlib import closing

from storage.db.schema import migrations


def test_older_acts_learn_their_channel_and_an_open_question_its_reach():
    game = "guild_id, channel_id, parent_id, mode, state, rules, start_fen, starter_id, language, white_id"
    act = "guild_id, kind, made_at, language, games, own, player_id, game_id, draft"
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("\n".join(migrations()[:10]))
        required = db.execute(
            "SELECT name FROM pragma_table_info('chess_games') WHERE \"notnull\" AND dflt_value IS NULL"
        )
        others = [name for (name,) in required if name not in game.split(", ")]
        db.executemany(
            f"INSERT INTO chess_games ({game}, {', '.join(others)})"
            f" VALUES (7, ?, ?, 'duel', 'over', 'standard', '', 1, 'en', ?{', 0' * len(others)})",
            [(12, 10, 1), (11, None, 2)],
        )
        db.executemany(
            f"INSERT INTO mod_acts ({act}) VALUES (7, ?, 0, 'en', 0, 0, ?, ?, ?)",
            [("void", 1, 1, 0), ("decide", 2, 2, 0), ("ban", 1, None, 0), ("void-all", 2, None, 1)],
        )
        db.executescript(migrations()[10])
        upgraded = db.execute("SELECT channel_id, scope FROM mod_acts ORDER BY id").fetchall()
    assert upgraded == [(10, "[]"), (11, "[]"), (None, "[]"), (None, "[11]")]
