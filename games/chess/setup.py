"""From the options of `start` to a game that has not been saved yet."""

from dataclasses import dataclass

import chess

from games.chess.clock import read_clock
from games.chess.game import Game
from games.chess.notation.starts import read_start
from games.chess.rules.line import Line
from games.chess.rules.variants import start_fen, usual_fen
from games.chess.terms import NoGuardHere
from games.core.caller import Caller
from games.core.core import Core
from games.core.refusal import NeedsServer, Refusal, require_within
from storage import preferences
from storage.chess_games import GameRow, Mode
from storage.db.connection import Tx

LEVELS = range(1, 9)
VOTE_SECONDS = range(5, 3601)
_RATED_CLOCK = "3d"


class OneOpponentOnly(Refusal):
    pass


class CannotPlayYourself(Refusal):
    pass


class RatedNeedsOpponent(Refusal):
    pass


class RatedNeedsServer(Refusal):
    pass


class RatedNeedsStandard(Refusal):
    pass


@dataclass(frozen=True)
class Setup:
    rules: str | None = None
    fen: str | None = None
    opponent: int | None = None
    anyone: bool = False  # whoever accepts first
    computer: bool = False  # at a level still to be chosen
    level: int | None = None
    color: str | None = None
    clock: str | None = None
    rated: bool = False
    thread: bool = False
    vote_seconds: int | None = None
    guard: bool = False
    style: str | None = None  # unless its starter prefers one

    @property
    def mode(self) -> Mode:
        if self.vote_seconds is not None:
            return "vote"
        if self.opponent is not None or self.anyone:
            return "duel"
        return "computer" if self.computer or self.level is not None else "open"

    @property
    def needs_answer(self) -> bool:
        return self.mode == "duel" or (self.computer and self.level is None)


def draft(core: Core, caller: Caller, setup: Setup, default_rules: str) -> Game:
    _check(caller, setup)
    rules = setup.rules or ("standard" if setup.rated else default_rules)
    if setup.fen is None:
        fen = start_fen(rules, core.rng)
    else:
        rules, fen = read_start(setup.fen, setup.rules, rules)
    game = unsaved(core, caller, Line.replay(rules, fen))
    custom = setup.fen is not None and fen != usual_fen(rules)
    if setup.rated and (rules != "standard" or custom):
        raise RatedNeedsStandard
    game = game.changed(
        mode=setup.mode,
        custom_start=custom,
        level=setup.level,
        rated=setup.rated,
        wants_thread=setup.thread,
        vote_seconds=setup.vote_seconds,
        guarded=setup.guard,
        style=setup.style,
    )
    if setup.guard and not game.terms.guard:
        raise NoGuardHere
    if setup.clock is not None or setup.rated:
        clock = read_clock(_RATED_CLOCK if setup.clock is None else setup.clock)
        game = game.changed(clock=str(clock), white_left=clock.seconds, black_left=clock.seconds)
    color = setup.color or ("random" if setup.mode == "duel" else "white")
    side = core.rng.choice(chess.COLORS) if color == "random" else color == "white"
    return _seated(game, caller.user_id, side, setup.opponent)


def unsaved(core: Core, caller: Caller, line: Line) -> Game:
    """An open board that has not been opened."""
    wall = core.time.wall()
    row = GameRow(
        *(0, *caller.place),
        mode="open",
        state="pending",
        rules=line.rules,
        start_fen=line.start_fen,
        starter_id=caller.user_id,
        language=caller.language,
        created_at=wall,
        state_at=wall,
        active_at=wall,
    )
    return Game(row, line)


def as_preferred(tx: Tx, game: Game) -> Game:
    """In its starter's style and theme."""
    wanted = preferences.of(tx, game.row.starter_id)
    return game.changed(style=wanted.style or game.row.style, theme=wanted.theme)


def as_both_prefer(tx: Tx, game: Game) -> Game:
    """For a game that neither player started: in their style and theme, unless they differ."""
    wishes = [preferences.of(tx, it) for it in (game.row.white_id, game.row.black_id) if it]
    styles, themes = {it.style for it in wishes} - {None}, {it.theme for it in wishes} - {None}
    return game.changed(
        style=styles.pop() if len(styles) == 1 else None, theme=themes.pop() if len(themes) == 1 else None
    )


def _check(caller: Caller, setup: Setup) -> None:
    against_computer = setup.computer or setup.level is not None
    if sum((setup.opponent is not None, setup.anyone, against_computer)) > 1:
        raise OneOpponentOnly
    if setup.opponent == caller.user_id:
        raise CannotPlayYourself
    if setup.rated and caller.in_company:
        raise RatedNeedsServer
    among_friends = caller.in_company and setup.mode == "duel"
    if (setup.thread or (setup.mode in ("duel", "vote") and not among_friends)) and not caller.place.guild_id:
        raise NeedsServer
    if setup.rated and setup.mode != "duel":
        raise RatedNeedsOpponent
    if setup.level is not None:
        require_within("level", setup.level, LEVELS)
    if setup.vote_seconds is not None:
        require_within("seconds", setup.vote_seconds, VOTE_SECONDS)


def _seated(game: Game, user_id: int, side: chess.Color, opponent: int | None) -> Game:
    mode = game.row.mode
    if mode != "duel":
        game = game.changed(flipped=side == chess.BLACK)
    if mode in ("computer", "vote"):
        game = game.changed(computer_side=not side)
    if mode in ("computer", "duel"):
        white, black = (user_id, opponent) if side else (opponent, user_id)
        game = game.changed(white_id=white, black_id=black)
    return game
