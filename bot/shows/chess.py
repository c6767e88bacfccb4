"""Chess in public: boards, challenges, offers, and threads for games that have no place."""

from dataclasses import replace

from bot.screens.challenges import challenge_screen, offer_screen, waiting_screen
from bot.screens.chess import game_screen
from bot.screens.moves import promotion_screen
from bot.text.board import board_text
from bot.text.chess import player_name, turn, turn_or_result
from bot.ui.courier import Showing
from bot.ui.look import Look
from bot.ui.naming import Naming
from bot.ui.screen import Screen
from bot.ui.shows import Backdrop, Show, Spoken
from bot.ui.threads import made_before, make_thread
from bot.words import Words
from games.chess.game import Challenge, Game, GameUpdate, Offered, Voted, Waiting
from games.chess.notices import BOARD, ChessNews, notice_of
from games.chess.premoves import Supposed
from games.chess.rules.notation import MoveRefusal, PromotionNeeded
from games.outbox import Notice
from games.refusal import Refusal, StaleButton


class _AboutAGame:
    def notice(self, news: ChessNews) -> Notice:
        return notice_of(news)

    def spoken(self, news: ChessNews) -> Spoken:
        return news.game.row


class _Board(_AboutAGame, Show[GameUpdate | Voted]):
    draws = GameUpdate, Voted

    async def draw(self, look: Look, news: GameUpdate | Voted) -> Showing:
        update = GameUpdate(news.game, "shown") if isinstance(news, Voted) else news
        row, event = update.game.row, update.event
        return Showing(
            *((BOARD, row.id), row.channel_id, row.version, row.message_id),
            lambda can_attach: game_screen(look.attaching(can_attach), update),
            anew=update.game.terms.between_people and event not in ("shown", "status"),
            remove_old=look.tidy and event in ("moved", "premoved", "undone"),
            guild_id=row.guild_id,
            final=row.state == "over",
        )

    def unasked(self, showing: Showing, news: GameUpdate | Voted, on_screen: bool) -> Showing:
        game = news.game
        if isinstance(news, Voted) or news.event == "shown":  # a poll's tally
            return replace(showing, frequent=True)
        # The computer's move fills in the board that says it is thinking.
        by_computer = game.row.computer_side == (not game.turn)
        is_reply = by_computer and (news.event == "moved" or game.line.ending is not None)
        return replace(showing, anew=not (is_reply and on_screen))

    def note(self, say: Words, news: GameUpdate | Voted) -> Screen | None:
        return Screen(say("vote-counted", move=news.san)) if isinstance(news, Voted) else None


class _Invitation(_AboutAGame, Show[Challenge]):
    draws = (Challenge,)

    async def draw(self, look: Look, news: Challenge) -> Showing:
        row = news.game.row
        return Showing(
            *((BOARD, row.id), row.channel_id, row.version, row.message_id),
            lambda can_attach: challenge_screen(look, news),
            anew=news.game.terms.between_people and news.fate == "open",
            guild_id=row.guild_id,
            edit_only=news.fate != "open",
        )

    def unasked(self, showing: Showing, news: Challenge, on_screen: bool) -> Showing:
        return showing


class _Offer(_AboutAGame, Show[Offered]):
    draws = (Offered,)

    async def draw(self, look: Look, news: Offered) -> Showing:
        notice, is_new = notice_of(news), not news.declined
        return Showing(
            *(notice[:2], notice.channel_id, 0, None),
            lambda can_attach: offer_screen(look, news),
            anew=is_new,
            guild_id=notice.guild_id,
            apart=is_new,
        )

    def unasked(self, showing: Showing, news: Offered, on_screen: bool) -> Showing:
        return showing


class _Table(_AboutAGame, Show[Waiting]):
    draws = (Waiting,)

    async def draw(self, look: Look, news: Waiting) -> Showing | None:
        if news.state == "wanted":
            await self.services.seating.take_thread(news, await self._thread(look.say, news))
            return None
        return Showing(
            *(notice_of(news)[:2], news.channel_id, 0, None),
            lambda can_attach: waiting_screen(look.say, news),
            guild_id=news.game.row.guild_id,
        )

    async def _thread(self, say: Words, news: Waiting) -> int | None:
        name = await thread_name(self.naming, say, news.game)
        found = made_before(self.client, news.channel_id, name)
        if found and found != news.game.row.channel_id:
            return found
        try:
            return await make_thread(self.client, news.channel_id, name)
        except Refusal:
            return None


async def thread_name(naming: Naming, say: Words, game: Game) -> str:
    """Its players and clock; and its number, by which a thread whose making was in doubt is found."""
    row = game.row
    if game.terms.either_side:
        return say("thread-name", game=row.id)
    names = await naming.names(row.guild_id, {it for it in (row.white_id, row.black_id) if it})
    white, black = (player_name(say, row, side, names) for side in (True, False))
    return " · ".join(filter(None, (f"{white} vs {black}", row.clock, f"#{row.id}")))


class _LineBehind(Backdrop[Supposed]):
    behind = (Supposed,)

    def lines(self, say: Words, subject: Supposed, refusal: Refusal) -> tuple[str, ...]:
        board = board_text(subject.line.board, flip=not subject.side)
        return board, f"{turn(say, subject.line)}\n{say('premove-ask-again')}"


class _BoardBehind(Backdrop[Game]):
    behind = (Game,)

    def lines(self, say: Words, subject: Game, refusal: Refusal) -> tuple[str, ...]:
        row = subject.row
        board = board_text(subject.line.board, symbols=row.style == "symbols", flip=row.flipped)
        asks = isinstance(refusal, MoveRefusal | StaleButton) and row.state == "live"
        return board, turn_or_result(say, subject) + (f"\n{say('chess-ask-move')}" if asks else "")

    def question(self, say: Words, subject: Game, refusal: Refusal) -> Screen | None:
        return promotion_screen(say, subject, refusal) if isinstance(refusal, PromotionNeeded) else None
