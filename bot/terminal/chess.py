"""Chess at a prompt: start, move, status, end."""

from collections.abc import Awaitable, Callable

from bot.terminal.console import NEW_OR_SAVED, Console
from bot.text.board import board_text
from bot.text.chess import hint, last_move, move_list, scores, summary, turn_or_result
from bot.text.describe import describe
from bot.text.errors import plain
from games.caller import TERMINAL, Ref
from games.chess.game import Game
from games.chess.pgn import PgnGame, SeveralGames, write_pgn
from games.chess.rules.notation import PromotionNeeded
from games.chess.setup import Setup
from games.refusal import Refusal
from games.services import Services

_LISTED_GAMES = 20


class BlankCommand(Refusal):
    pass


class UnknownCommand(Refusal):
    typed: str


class NotStarted(Refusal):
    pass


class AlreadyStarted(Refusal):
    pass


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
        file = await self._read(pgn) if pgn is not None else None
        self._console.show(self._say("terminal-chess-welcome"), self._say("terminal-chess-commands"))
        if file:
            await self._put_away()
            await self._advance((await self._services.records.bring_in(self._caller, file)).game)
        while not self._game or self._game.row.state == "live":
            question = self._say("terminal-ask-command" if self._game else "terminal-ask-start")
            if not await self._console.ask(question, self._obey):
                return
        self._console.show(scores(self._say, self._game))

    async def _obey(self, text: str) -> bool:
        """False at `end`."""
        if not text.strip():
            raise BlankCommand
        word, *rest = text.split()
        word = word.lower()
        if word != "move" and (rest or word not in ("start", "end", "help", *self._commands)):
            raise UnknownCommand(text.strip()[:40])
        if word == "end":
            if self._game:
                await self._put_away()
                self._console.show(self._say("terminal-saved"))
            return False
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
        return True

    async def _start(self) -> None:
        if self._game:
            raise AlreadyStarted
        await self._put_away()  # a game that was left without `end`
        if saved := await self._saved_game():
            await self._advance((await self._services.agreements.resume(self._caller, saved)).game)
        else:
            await self._advance((await self._services.starting.start(self._caller, self._setup)).game)

    async def _saved_game(self) -> int | None:
        rows = await self._services.records.within_reach(self._caller, "away", _LISTED_GAMES)
        if not rows:
            return None
        self._console.show(*(summary(self._say, row) for row in rows))
        numbers = {str(row.id): (f"#{row.id}",) for row in rows} if len(rows) > 1 else {}
        question = self._say("terminal-ask-new-or-numbered" if numbers else "terminal-ask-new-or-saved")
        choice = await self._console.choose(question, NEW_OR_SAVED | numbers)
        return None if choice == "new" else rows[0].id if choice == "saved" else int(choice)

    async def _move(self, game: Game, text: str) -> None:
        playing, ref = self._services.playing, Ref(game.row.id)
        try:
            moved = await playing.move(self._caller, text, ref)
        except PromotionNeeded as needed:
            move = needed.move
            moved = await self._console.ask(
                self._say("terminal-ask-promotion", pieces=needed.pieces),
                lambda piece: playing.move(self._caller, f"{move} {piece}", ref),
            )
        await self._advance(moved.game)

    async def _advance(self, game: Game) -> None:
        self._game = game
        self._console.show(await self._board(game))
        if game.computer_to_move and (reply := await self._services.playing.computer_move(game)):
            self._game = reply.game
            self._console.show(await self._board(reply.game))

    async def _read(self, data: bytes) -> PgnGame:
        records = self._services.records
        try:
            return await records.read_file(self._caller, data, None)
        except SeveralGames as several:
            self._console.show(*(f"{n}. {plain(title)}" for n, title in enumerate(several.titles, 1)))
            count = several.count

        async def numbered(text: str) -> PgnGame:
            number = int(text) if text.strip().isdecimal() and len(text) < 10 else 0
            return await records.read_file(self._caller, data, number)

        return await self._console.ask(self._say("terminal-ask-which-game", count=count), numbered)

    async def _put_away(self) -> None:
        await self._services.agreements.close_channel(TERMINAL)

    async def _board(self, game: Game) -> str:
        parts = board_text(game.line.board, flip=game.row.flipped), last_move(self._say, game.line)
        return "\n" + "\n".join(filter(None, (*parts, turn_or_result(self._say, game))))

    async def _status(self, game: Game) -> str:
        return f"{await self._board(game)}\n{scores(self._say, game)}"

    async def _undo(self, game: Game) -> str:
        self._game = (await self._services.agreements.undo(self._caller, Ref(game.row.id))).game
        return await self._board(self._game)

    async def _resign(self, game: Game) -> str:
        if (
            await self._console.choose(
                self._say("terminal-ask-resign"), {"yes": ("y", "예", "네"), "no": ("n", "아니요")}
            )
            == "yes"
        ):
            self._game = game = (await self._services.agreements.resign(self._caller, Ref(game.row.id))).game
        return turn_or_result(self._say, game)

    async def _hint(self, game: Game) -> str:
        game, move = await self._services.coaching.hint(self._caller, Ref(game.row.id))
        return hint(self._say, game.line.board, move)

    async def _history(self, game: Game) -> str:
        return move_list(game.line, range(game.row.plies)) or self._say("history-empty")

    async def _describe(self, game: Game) -> str:
        return describe(self._say, game.line)

    async def _pgn(self, game: Game) -> str:
        return write_pgn(await self._services.records.as_pgn(game, {}))
