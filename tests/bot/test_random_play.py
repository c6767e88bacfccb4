"""People doing anything at all, in any order, while time jumps and the bot restarts."""

import asyncio
import copy
import os
import tempfile
from contextlib import suppress
from pathlib import Path

import chess
import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from games.chess.rules.line import Line
from games.chess.rules.variants import RULES
from games.core.play_time import DAY, HOUR
from games.tournaments.plan import FORMATS
from storage.tournaments import Pairing
from tests.bot.club import ANN, BOB, MINA, MOD, Club, is_error, pinged
from tests.wire import FOREVER, ApiError, ClientRefused, Fault, limits

PEOPLE = {user.id: user for user in (ANN, BOB, MINA, MOD)}
people, places, picks = st.sampled_from(list(PEOPLE.values())), st.integers(0, 1), st.integers(0, 999)
STARTS = [
    ("chess start", {}),
    ("chess start", {"level": 1, "color": "random"}),
    ("chess start", {"fen": "7k/1P6/8/8/8/8/6p1/K7 w - - 0 1"}),
    ("chess start", {"anyone": True}),
    ("chess start", {"anyone": True, "clock": "3+1", "rated": True}),
    ("chess start", {"anyone": True, "clock": "1h"}),
    ("chess vote", {"level": 1, "seconds": 30}),
    ("chess import", {"pgn": "1. f3 e5 2. g4"}),
    ("bridge start", {}),
    ("bridge party", {"length": "3"}),
    ("bridge daily", {}),
    ("puzzle start", {}),
    ("puzzle daily", {}),
    ("chess start", {"level": 1, "guard": True}),
    ("bridge clues", {"length": "4"}),
    ("bridge duel", {"length": "3"}),
    ("bridge duel", {"length": "3", "opponent": ANN}),
    ("puzzle rush", {}),
    ("puzzle race", {}),
    ("study start", {"movers": "everyone"}),
    ("learn", {}),
]
# Everyone is in these at once, since chance seldom fills a lobby.
GATHERINGS = [
    ("bridge party", {"length": "3"}),
    ("bridge party", {"length": "3", "mode": "traitor"}),
    ("puzzle race", {}),
    *(("tournament create", {"name": "Cup", "format": it, "rated": True}) for it in FORMATS),
]
OTHER_COMMANDS = [
    *(("chess premove", {"moves": it}) for it in ("e5", "g4, Qh4", "e4")),
    *(("bridge move", {"direction": it}) for it in ("UDU", "DDD", "H")),
    ("bridge retry", {"back": True}),
    ("study comment", {"text": "@everyone ```"}),
    ("study arrow", {"squares": "e2e4"}),
    ("tournament result", {"board": 1, "result": "1-0"}),
    ("tournament remove", {"player": ANN}),
    ("mod void", {"player": MINA}),
    *((it, {"player": MINA}) for it in ("mod ban", "mod unban", "block add", "block remove")),
    ("preferences", {"confirm": True}),
    ("preferences", {"style": "picture"}),
]
PLAIN_COMMANDS = [
    *(f"chess {it}" for it in ("status", "end", "resume", "resign", "abort", "draw", "undo", "history")),
    *(f"bridge {it}" for it in ("retry", "quit", "status")),
    *("puzzle hint", "puzzle solution", "chess describe", "stats", "leaderboard", "privacy forget"),
    *(f"tournament {it}" for it in ("join", "leave", "start", "standings", "cancel", "export")),
    *("study show", "study export", "study end", "puzzle train", "puzzle status", "games", "insights"),
    *("chess premove", "mod log", "privacy export"),
]
GAME_TABLES = [
    *("chess_games", "chess_log", "offers", "votes", "ratings", "premoves", "puzzle_attempts", "puzzle_runs"),
    *("bridges", "party_picks", "duel_players", "traitor_players", "daily_runs", "study_nodes"),
    *("tournament_entrants", "tournament_pairings", "lesson_progress", "bans", "blocks"),
]
WITHOUT_EVENTS = {
    "chess_games": "id NOT IN (SELECT game_id FROM tournament_pairings WHERE game_id NOT NULL)",
    "offers": "game_id NOT IN (SELECT game_id FROM tournament_pairings WHERE game_id NOT NULL)",
    "tournament_pairings": "false",
    "tournament_entrants": "false",
}
CALL_MANY = ("tournament-", "bridge-move", "duel-", "party-", "traitor-", "race-")
MESSAGES = ("POST */callback", "POST /channels/*/messages", "POST /webhooks/*", "PATCH */messages/*")
REFUSALS = [ApiError(403, 50013, "Missing Permissions"), ApiError(400, 200000, "Blocked by AutoMod")]
MOVE_OPTIONS = {"chess": "move", "puzzle": "move", "bridge": "direction", "study": "moves"}


class RandomPlay(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.runner = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.run = self.runner.run
        self.club = self.run(Club(Path(self.folder.name) / "games.db").__aenter__())
        self.places = [self.club.here, self.run(self.club.channel())]
        self.ever_shown = []

    def teardown(self):
        try:
            self.every_clocked_game_ends()
        finally:
            self.run(self.club.__aexit__(None, None, None))
            self.runner.close()
            self.folder.cleanup()

    def every_clocked_game_ends(self):
        """Whatever came before, everyone walks away, and the channels go on refusing if they did."""
        unfinished = (
            "SELECT id FROM chess_games WHERE state = 'live' AND clock NOT NULL OR state = 'away' AND rated"
        )
        for _ in range(40):
            if not self.club.sql(unfinished):
                return
            self.run(self.club.wait(4 * DAY))
        assert self.club.sql(unfinished) == []

    def stored(self, events=True):
        for table in ("chess_games", "bridges"):  # message ids are saved at a time of their own
            self.club.sql(f"UPDATE {table} SET message_id = NULL")
        narrowed = {} if events else WITHOUT_EVENTS
        rows = {
            it: self.club.sql(f"SELECT * FROM {it} WHERE {narrowed.get(it, 'true')}") for it in GAME_TABLES
        }
        pairings = (Pairing(*it) for it in rows["tournament_pairings"])
        return rows | {"tournament_pairings": [it._replace(white_came=0, black_came=0) for it in pairings]}

    def act(self, action):
        """A refusal changes nothing, but for showing presence, which may be the answer to an open claim."""
        events = not self.club.sql("SELECT 1 FROM tournament_pairings WHERE claimable")
        before = self.stored(events)
        message = self.run(action)
        if "[ERROR]" in message.content:
            assert is_error(message)
            assert self.stored(events) == before
        self.ever_shown += [
            copy.deepcopy(it) for it in list(self.club.messages.values())[-1:] if it.components
        ]
        return message

    def press(self, user, message, pick):
        controls = [
            it for it in limits.walk(message.components) if "custom_id" in it and not it.get("disabled")
        ]
        control = controls[pick % len(controls)]
        value = control["options"][pick % len(control["options"])]["value"] if "options" in control else None
        label = control.get("label") or control["placeholder"]
        return self.act(self.club.use(message.viewer or user, message, label, value, typing="e4"))

    @initialize(clock=st.sampled_from(["3+1", "1h"]), rated=st.booleans())
    def begin_with_a_duel(self, clock, rated):
        self.run(self.club.duel("f3 e5", ANN, MINA, clock=clock, rated=rated))

    @rule(user=people, place=places, start=st.sampled_from(STARTS), rules=st.none() | st.sampled_from(RULES))
    def start(self, user, place, start, rules):
        command, options = start
        options = options | {"rules": rules} if rules and command == "chess start" else options
        self.act(self.club.do(user, command, self.places[place], **options))

    @rule(user=people, place=places, command=st.sampled_from(PLAIN_COMMANDS))
    def command(self, user, place, command):
        self.act(self.club.do(user, command, self.places[place]))

    @rule(user=people, place=places, command=st.sampled_from(OTHER_COMMANDS))
    def command_with_options(self, user, place, command):
        self.act(self.club.do(user, command[0], self.places[place], **command[1]))

    @rule(place=places, gathering=st.sampled_from(GATHERINGS))
    def gather(self, place, gathering):
        at = self.places[place]
        if is_error(lobby := self.act(self.club.do(MOD, gathering[0], at, **gathering[1]))):
            return
        for user in (ANN, BOB, MINA):
            self.act(self.club.tap(user, lobby, "Join"))
        self.act(self.club.tap(MOD, lobby, "Start"))

    @rule(user=people, which=picks, command=st.sampled_from(["chess resign", "chess draw", "chess move"]))
    def play_in_a_thread(self, user, which, command):
        if threads := [it for it in self.club._world.channels.values() if it.parent_id]:
            options = {"move": "e4"} if command == "chess move" else {}
            with suppress(ClientRefused):  # it is archived, or not theirs
                self.act(self.club.do(user, command, threads[which % len(threads)], **options))

    @rule(place=places, pick=picks, game=st.sampled_from(list(MOVE_OPTIONS)))
    def everyone_tries_a_suggested_move(self, place, pick, game):
        at, option = self.places[place], MOVE_OPTIONS[game]
        for user in PEOPLE.values():
            if moves := self.run(self.club.suggest(user, f"{game} move", option, at=at)):
                self.act(self.club.do(user, f"{game} move", at, **{option: moves[pick % len(moves)]}))

    @rule(user=people, place=places, text=st.text(max_size=8), game=st.sampled_from(["chess", "puzzle"]))
    def type_anything(self, user, place, text, game):
        self.act(self.club.do(user, f"{game} move", self.places[place], move=text))

    @rule(user=people, back=st.integers(0, 2), sequence=st.lists(picks, min_size=1, max_size=4))
    def follow_buttons(self, user, back, sequence):
        shown = [it for it in self.club.messages.values() if it.components][-3:]
        message = shown[-1 - back % len(shown)] if shown else None
        for pick in sequence:
            if message and message.components and message.id in self.club.messages:
                message = self.press(user, message, pick)

    @rule(user=people, which=picks, pick=picks)
    def press_an_old_button(self, user, which, pick):
        if still_there := [it for it in self.ever_shown if it.id in self.club.messages]:
            self.press(user, copy.deepcopy(still_there[which % len(still_there)]), pick)

    @rule(seconds=st.sampled_from([1, 30, 61, HOUR, 4 * DAY]))
    def wait(self, seconds):
        self.run(self.club.wait(seconds))

    @rule(place=places, refusal=st.sampled_from(REFUSALS), pick=picks, seconds=st.sampled_from([61, HOUR]))
    def move_while_every_message_is_refused(self, place, refusal, pick, seconds):
        club, at = self.club, self.places[place]
        moves = {it: self.run(club.suggest(it, "chess move", "move", at=at)) for it in PEOPLE.values()}
        club.faults += [Fault(it, refusal, FOREVER) for it in MESSAGES]
        for user in (it for it in moves if moves[it]):
            self.run(club.send_slash(user, at, "chess move", move=moves[user][pick % len(moves[user])]))
            self.run(club.settle())
        for _ in range(4):
            self.run(club.wait(seconds))
        self.every_clock_will_end()
        club.faults.clear()
        self.run(club.wait(6 * HOUR))
        assert not [it for it in club.logged if "Traceback" in it]
        club.logged.clear()
        club.rejected.clear()

    @rule(down=st.sampled_from([0, 10 * DAY]))
    def restart(self, down):
        """Only a tournament, which a long downtime puts on hold, may differ afterwards."""
        before = self.stored(events=not down)
        self.run(self.club.restart(down))
        assert self.stored(events=not down) == before

    @invariant()
    def nothing_went_wrong(self):
        assert self.club.logged == []
        assert self.club.rejected == []
        for message in self.club.messages.values():
            assert len(pinged(message)) <= 1 or any(it.startswith(CALL_MANY) for it in message.custom_ids)
            assert not message.pinged_everyone

    @invariant()
    def every_log_is_a_legal_game_that_agrees_with_its_row(self):
        columns = "id, rules, start_fen, state, version, plies, computer_side"
        for game, rules, fen, state, version, plies, computer in self.club.sql(
            f"SELECT {columns} FROM chess_games"
        ):
            log = self.club.sql("SELECT move FROM chess_log WHERE game_id = ? ORDER BY sequence", game)
            line = Line.replay(rules, fen)
            for (move,) in log:
                if move:
                    assert line.board.is_legal(chess.Move.from_uci(move))
                line = line.after(chess.Move.from_uci(move)) if move else line.upto(len(line.moves) - 1)
            assert (version, plies) == (len(log), len(line.moves))
            assert state == "over" or not line.ending
            assert state != "live" or computer != line.board.turn

    @invariant()
    def whatever_waits_has_a_deadline_and_nothing_else_does(self):
        waiting = """SELECT 'chess', id FROM chess_games WHERE coalesce(expires, turn_started) IS NOT NULL
                     UNION SELECT 'bridge', id FROM bridges
                           WHERE mode NOT IN ('solo', 'clues', 'daily') AND state != 'over'"""
        deadlines = "SELECT kind, subject FROM deadlines WHERE kind IN ('chess', 'bridge')"
        assert sorted(self.club.sql(waiting)) == sorted(self.club.sql(deadlines))

    @invariant()
    def every_clock_will_end(self):
        assert not self.club.sql(
            "SELECT id FROM chess_games WHERE state = 'live' AND clock NOT NULL AND (begun OR mode = 'duel')"
            " AND id NOT IN (SELECT subject FROM deadlines WHERE kind IN ('chess', 'chess-adjourned'))"
        )

    @invariant()
    def nothing_is_owed_and_no_pairing_waits_for_a_finished_game(self):
        assert self.club.sql("SELECT * FROM letters") == []
        assert not self.club.sql(
            "SELECT 1 FROM tournament_pairings AS pairing JOIN chess_games AS game ON game.id = game_id"
            " JOIN tournaments AS event ON event.id = tournament_id"
            " WHERE pairing.result IS NULL AND NOT claimable"
            " AND game.state = 'over' AND event.state = 'running'"
        )

    @invariant()
    def each_rated_game_counts_once(self):
        played = """SELECT player, count(*) FROM (
                        SELECT white_id AS player, * FROM chess_games
                        UNION ALL SELECT black_id, * FROM chess_games)
                    WHERE player > 0 AND rated AND begun AND state = 'over' AND reason != 'forfeit'
                          AND result IN ('1-0', '0-1', '1/2-1/2')
                    GROUP BY player"""
        rated = "SELECT user_id, games FROM ratings WHERE games ORDER BY user_id"
        assert self.club.sql(played) == self.club.sql(rated)


TestRandomPlay = pytest.mark.slow(RandomPlay.TestCase)
TestRandomPlay.settings = settings(
    max_examples=int(os.environ.get("RANDOM_RUNS", 6)),
    stateful_step_count=50,
    phases=[Phase.generate],  # shrinking whole runs takes minutes
)
