"""The home page: a person's games, their turn first, and what there is to watch."""

import math
from collections import defaultdict
from collections.abc import Mapping

import chess

from bot.text.conditions import conditions
from bot.web.connection import Message
from bot.web.topics import Follower
from bot.web.views.challenges import answer_challenge
from bot.web.views.positions import color_name, placement
from bot.web.views.wording import name_of, status
from bot.web.visitor import PageIsOutdated, View, Visitor
from games.chess.game import Game
from games.chess.notices import BOARD
from games.chess.play.starting import ChallengeIsClosed
from games.tournaments.store import OVERVIEW
from games.web.watching import CHANNEL, PLAYER, Home
from storage.chess_games import GameRow

PAUSE_SECONDS: float = 1  # between two drawings, since every move in every listed game changes it

_Names = Mapping[int, Mapping[int, str]]  # by server


class HomeView(View):
    def __init__(self, visitor: Visitor) -> None:
        super().__init__(visitor)
        self._follower = Follower(visitor.site.topics, self._refresh, PAUSE_SECONDS)
        self._challenges: dict[int, GameRow] = {}

    async def open(self) -> None:
        self._follower.wake()

    def close(self) -> None:
        self._follower.close()
        super().close()

    async def handle(self, message: Message) -> None:
        match message:
            case {"t": "challenge", "id": int(id_), "accept": bool(accept)}:
                if not (row := self._challenges.get(id_)):
                    raise ChallengeIsClosed
                await answer_challenge(self.visitor, row, accept=accept)
            case _:
                raise PageIsOutdated

    def start_form(self) -> Message | None:
        """Games of Discord's are begun there."""
        return None

    async def _refresh(self) -> None:
        session = self.visitor.session
        home = await self.services.web.watching.home(session)
        self._follower.follow(
            (PLAYER, session.user_id),
            *((CHANNEL, it) for it in session.channels),
            *((BOARD, it.row.id) for it in (*home.own, *home.watched)),
            *((OVERVIEW, it.id) for it in home.tournaments),
        )
        self.visitor.send(self._message(home, await self._names(home)))
        asked, self._challenges = self._challenges, {it.row.id: it.row for it in home.own if _is_pending(it)}
        if begun := next((it for it in home.own if it.row.id in asked and it.row.state == "live"), None):
            self.visitor.go(f"/game/{begun.row.id}")

    async def _names(self, home: Home) -> _Names:
        people: defaultdict[int, set[int | None]] = defaultdict(set)
        for game in (*home.own, *home.recent, *home.watched):
            people[game.row.guild_id] |= {game.row.white_id, game.row.black_id}
        return {guild_id: await self.visitor.site.names(guild_id, it) for guild_id, it in people.items()}

    def _message(self, home: Home, names: _Names) -> Message:
        say = self.visitor.say
        games = sorted((it for it in home.own if not _is_pending(it)), key=self._urgency)
        return {
            "t": "home",
            "games": [self._card(it, names) for it in games],
            "recent": [self._card(it, names) for it in home.recent],
            "watch": [self._card(it, names) for it in home.watched],
            "challenges": [self._challenge(it, names) for it in home.own if _is_pending(it)],
            "tournaments": [
                {
                    "id": it.id,
                    "name": it.name,
                    "status": f"{say.word(it.format)} · {say('tournament-state', state=it.state)}",
                }
                for it in home.tournaments
            ],
            "start": self.start_form(),
        }

    def _card(self, game: Game, names: _Names) -> Message:
        say, row = self.visitor.say, game.row
        return {
            "id": row.id,
            "title": conditions(say, game),
            **{chess.COLOR_NAMES[it]: name_of(say, game, it, names[row.guild_id]) for it in chess.COLORS},
            "side": color_name(game.side_of(self.visitor.session.user_id)),
            "yourTurn": self._is_own_turn(game),
            "status": status(say, game),
            "fen": placement(game.line.board),
            "uci": game.line.moves[-1] if game.line.moves else None,
            "left": self._left(game),
        }

    def _challenge(self, game: Game, names: _Names) -> Message:
        say, row, user_id = self.visitor.say, game.row, self.visitor.session.user_id
        other = name_of(say, game, row.black_id == user_id, names[row.guild_id])
        is_own = row.starter_id == user_id
        text = say(
            "web-challenging" if is_own else "web-challenged", player=other, terms=conditions(say, game)
        )
        return {"id": row.id, "text": text, "mine": is_own}

    def _is_own_turn(self, game: Game) -> bool:
        session = self.visitor.session
        may_move = game.player(game.turn) == session.user_id if game.terms.seated else session.owns(game.row)
        return game.row.state == "live" and may_move and not game.computer_to_move

    def _left(self, game: Game) -> float | None:
        is_timed = game.row.state == "live" and game.deadline is not None
        return max(0, self.services.browser.seconds_to(game.deadline or 0)) if is_timed else None

    def _urgency(self, game: Game) -> tuple[bool, bool, float, float]:
        return (
            not self._is_own_turn(game),
            game.row.state == "away",
            game.deadline or math.inf,
            -game.row.active_at,
        )


def _is_pending(game: Game) -> bool:
    return game.row.state == "pending"
