"""Chess at a prompt: start, move, status, end."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import NoReturn

from bot.terminal.console import NEW_OR_SAVED, Console
from bot.text.board import board_text
from bot.text.chess import hint, last_move, move_list, scores, summary, turn_or_result
from bot.text.describe import describe
from bot.text.errors import plain
from games.chess.game import Game
from games.chess.notation.refusals import PromotionNeeded
from games.chess.notation.spelling import readings
from games.chess.pgn.game import PgnGame
from games.chess.pgn.refusals import SeveralGames
from games.chess.pgn.writing import write_pgn
from games.chess.setup import Setup
from games.core.caller import TERMINAL, Ref
from games.core.refusal import Refusal
from games.services import Services

_LISTED_GAMES = 20
_IN_KOREAN = {
    "시작": "start",
    "이동": "move",
    "상태": "status",
    "종료": "end",
    "보드": "board",
    "무르기": "undo",
    "힌트": "hint",
    "기권": "resign",
    "기보": "history",
    "설명": "describe",
    "도움말": "help",
}
_YES_OR_NO = {"yes": ("y", "예", "네"), "no": ("n", "아니요", "아니오")}
_PIECES = {
    "q": ("queen", "퀸", "ㅂ"),
    "r": ("rook", "룩", "ㄱ"),
    "b": ("bishop", "비숍", "ㅠ"),
    "n": ("knight", "나이트", "ㅜ"),
    "k": ("king", "킹", "ㅏ"),  # in antichess
}


class BlankCommand(Refusal):
    pass


class UnknownCommand(Refusal):
    typed: str


class NotStarted(Refusal):
    pass


class AlreadyStarted(Refusal):
    pass


class PutAwayElsewhere(Refusal):
    pass


class NotAGameNumber(Refusal):
    count: int


class _End(Exception):
    """The person has entered `end`, which every question takes."""


class ChessPrompt:
    def __init__(self, console: Console, services: Services, setup: Setup) -> None:
        self._console, self._services, self._setup = console, services, setup
        self._say, self._caller = console.say, console.caller
        self._game: Game | None = None
        self._commands: dict[str, Callable[[Game], Awaitable[str]]] = {
            "status": self._status,
            "board": self._board,
            "undo": self._undo,
            "hint": self._hint,
            "resign": self._resign,
            "history": self._history,
            "describe": self._describe,
            "pgn": self._pgn,
        }

    async def run(self, pgn: bytes | None) -> None:
        with suppress(_End):
            file = await self._read(pgn) if pgn is not None else None
            if not file or not file.reason:
                self._console.show(self._say("terminal-chess-welcome"), self._say("terminal-chess-commands"))
            if file:
                await self._put_away()
                await self._show((await self._services.records.bring_in(self._caller, file)).game)
            await self._play()

    async def _play(self) -> None:
        while True:
            # No scheduler runs here, so this is the one place where the computer moves, or tries again.
            if self._game and self._game.computer_to_move:
                with self._console.showing_errors():
                    reply = await self._services.playing.computer_move(self._game)
                    await (self._show(reply.game) if reply else self._catch_up())
            if self._game and self._game.row.state == "over":
                self._console.show(scores(self._say, self._game))
                return
            with self._console.showing_errors():
                await self._obey(await self._console.read(self._question()))

    def _question(self) -> str:
        if not self._game:
            return self._say("terminal-ask-start")
        return self._say("terminal-ask-again" if self._game.computer_to_move else "terminal-ask-command")

    async def _obey(self, text: str) -> None:
        if not text.strip():
            if self._game and self._game.computer_to_move:
                return
            raise BlankCommand
        word, *rest = text.split()
        word = _IN_KOREAN.get(word, word.lower())
        if word != "move" and (rest or word not in ("start", "end", "help", *self._commands)):
            if not readings(text):
                raise UnknownCommand(text.strip()[:40])
            word, rest = "move", text.split()
        if word == "end":
            await self._end()
        await self._catch_up()
        if self._game and self._game.row.state == "over":
            return
        if word == "help":
            self._console.show(self._say("terminal-chess-commands"))
        elif word == "start":
            await self._start()
        elif not self._game:
            raise NotStarted
        elif word == "move":
            await self._move(self._game, " ".join(rest))
        else:
            self._console.show(await self._commands[word](self._game))

    async def _catch_up(self) -> None:
        """Another terminal shares this one's channel, and may have moved, or started a game of its own."""
        if not (known := self._game):
            return
        game = await self._services.records.find(self._caller, known.row.id)
        if game.row.state == "away":
            self._game = None
            raise PutAwayElsewhere
        if (game.row.version, game.row.state) != (known.row.version, known.row.state):
            await self._show(game)

    async def _end(self) -> NoReturn:
        with suppress(PutAwayElsewhere):
            await self._catch_up()
        if self._game and self._game.row.state == "live":
            await self._put_away()
            self._console.show(self._say("terminal-saved"))
        raise _End

    async def _choose(self, question: str, spellings: Mapping[str, tuple[str, ...]]) -> str:
        choice = await self._console.choose(question, {**spellings, "end": ()})
        if choice == "end":
            await self._end()
        return choice

    async def _start(self) -> None:
        if self._game:
            raise AlreadyStarted
        await self._put_away()  # a game that was left without `end`
        if saved := await self._saved_game():
            await self._show((await self._services.offers.resume(self._caller, saved)).game)
        else:
            await self._show((await self._services.starting.start(self._caller, self._setup)).game)

    async def _saved_game(self) -> int | None:
        rows = await self._services.records.within_reach(self._caller, "away", _LISTED_GAMES)
        if not rows:
            return None
        self._console.show(*(summary(self._say, row) for row in rows))
        numbers = {str(row.id): (f"#{row.id}",) for row in rows} if len(rows) > 1 else {}
        question = self._say("terminal-ask-new-or-numbered" if numbers else "terminal-ask-new-or-saved")
        choice = await self._choose(question, NEW_OR_SAVED | numbers)
        return None if choice == "new" else rows[0].id if choice == "saved" else int(choice)

    async def _move(self, game: Game, text: str) -> None:
        playing, ref = self._services.playing, Ref(game.row.id)
        try:
            moved = await playing.move(self._caller, text, ref)
        except PromotionNeeded as needed:
            question = self._say("terminal-ask-promotion", pieces=needed.pieces)
            piece = await self._choose(question, {letter: _PIECES[letter] for letter in needed.pieces})
            moved = await playing.move(self._caller, needed.move + piece, ref)
        await self._show(moved.game)

    async def _show(self, game: Game) -> None:
        self._game = game
        self._console.show(await self._board(game))

    async def _read(self, data: bytes) -> PgnGame:
        records = self._services.records
        try:
            return await records.read_file(self._caller, data, None)
        except SeveralGames as several:
            self._console.show(*(f"{n}. {plain(title)}" for n, title in enumerate(several.titles, 1)))
            count = several.count

        async def numbered(text: str) -> PgnGame:
            text = text.strip()
            if text.lower() == "end":
                await self._end()
            # Checked here, because every reading of the file counts against the hourly limit.
            if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= count):
                raise NotAGameNumber(count)
            return await records.read_file(self._caller, data, int(text))

        return await self._console.ask(self._say("terminal-ask-which-game", count=count), numbered)

    async def _put_away(self) -> None:
        await self._services.offers.put_away_in(TERMINAL)

    async def _board(self, game: Game) -> str:
        parts = board_text(game.line.board, flip=game.row.flipped), last_move(self._say, game.line)
        return "\n" + "\n".join(filter(None, (*parts, turn_or_result(self._say, game))))

    async def _status(self, game: Game) -> str:
        return f"{await self._board(game)}\n{scores(self._say, game)}"

    async def _undo(self, game: Game) -> str:
        self._game = (await self._services.offers.undo(self._caller, Ref(game.row.id))).game
        return await self._board(self._game)

    async def _resign(self, game: Game) -> str:
        if await self._choose(self._say("terminal-ask-resign"), _YES_OR_NO) == "yes":
            self._game = game = (await self._services.offers.resign(self._caller, Ref(game.row.id))).game
        return turn_or_result(self._say, game)

    async def _hint(self, game: Game) -> str:
        game, move = await self._services.reviews.hint(self._caller, Ref(game.row.id))
        return hint(self._say, game.line.board, move)

    async def _history(self, game: Game) -> str:
        return move_list(game.line, range(game.row.plies)) or self._say("history-empty")

    async def _describe(self, game: Game) -> str:
        return describe(self._say, game.line)

    async def _pgn(self, game: Game) -> str:
        return write_pgn(await self._services.records.as_pgn(game, {}))
