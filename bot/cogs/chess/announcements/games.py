"""Chess in public: boards, challenges and offers."""

from dataclasses import replace

from bot.cogs.chess.screens.board import game_screen
from bot.cogs.chess.screens.challenges import challenge_screen, offer_screen
from bot.delivery.announcements import Announcement, ErrorContext, Spoken
from bot.delivery.look import Look
from bot.delivery.message_sender import Outgoing
from bot.delivery.screen import Screen
from bot.i18n.words import Words
from bot.text.board import board_text
from bot.text.chess import turn, turn_or_result
from bot.widgets.move_pickers import promotion_screen
from games.chess.game import Challenge, Game, GameUpdate, Offered, Voted
from games.chess.notation.refusals import MoveRefusal, PromotionNeeded
from games.chess.notices import ChessNews, notice_of
from games.chess.play.premoves import Supposed
from games.core.outbox import Notice
from games.core.refusal import Refusal, StaleButton


class AboutAGame:
    def notice(self, news: ChessNews) -> Notice:
        return notice_of(news)

    def spoken(self, news: ChessNews) -> Spoken:
        return news.game.row


class BoardPost(AboutAGame, Announcement[GameUpdate | Voted]):
    draws = GameUpdate, Voted

    async def draw(self, look: Look, news: GameUpdate | Voted) -> Outgoing:
        update = GameUpdate(news.game, "shown") if isinstance(news, Voted) else news
        row, event = update.game.row, update.event
        ends_in_browser = event == "ended" and self.services.browser.is_open(row.id)
        return Outgoing(
            self.notice(news),
            lambda can_attach: game_screen(look.attaching(can_attach), update),
            row.version,
            row.message_id,
            anew=update.game.terms.between_people and event not in ("shown", "status"),
            remove_old=look.tidy and (event in ("moved", "premoved", "undone") or ends_in_browser),
            final=row.state == "over",
        )

    def unasked(self, outgoing: Outgoing, news: GameUpdate | Voted, on_screen: bool) -> Outgoing:
        game = news.game
        if isinstance(news, Voted) or news.event == "shown":  # a poll's tally, or a game in the browser
            return replace(outgoing, frequent=True)
        # The computer's move fills in the board that says it is thinking.
        by_computer = game.row.computer_side == (not game.turn)
        is_reply = by_computer and (news.event == "moved" or game.line.ending is not None)
        return replace(outgoing, anew=not (is_reply and on_screen))

    def note(self, say: Words, news: GameUpdate | Voted) -> Screen | None:
        return Screen(say("vote-counted", move=news.san)) if isinstance(news, Voted) else None


class ChallengePost(AboutAGame, Announcement[Challenge]):
    draws = (Challenge,)

    async def draw(self, look: Look, news: Challenge) -> Outgoing:
        row = news.game.row
        return Outgoing(
            self.notice(news),
            lambda can_attach: challenge_screen(look, news),
            row.version,
            row.message_id,
            anew=news.game.terms.between_people and news.fate == "open",
            edit_only=news.fate != "open",
        )

    def unasked(self, outgoing: Outgoing, news: Challenge, on_screen: bool) -> Outgoing:
        return outgoing


class OfferPost(AboutAGame, Announcement[Offered]):
    draws = (Offered,)

    async def draw(self, look: Look, news: Offered) -> Outgoing:
        notice, is_new = notice_of(news), not news.declined
        return Outgoing(notice, lambda can_attach: offer_screen(look, news), anew=is_new, apart=is_new)

    def unasked(self, outgoing: Outgoing, news: Offered, on_screen: bool) -> Outgoing:
        return outgoing


class PremoveContext(ErrorContext[Supposed]):
    concerns = (Supposed,)

    def lines(self, say: Words, subject: Supposed, refusal: Refusal) -> tuple[str, ...]:
        board = board_text(subject.line.board, flip=not subject.side)
        return board, f"{turn(say, subject.line)}\n{say('premove-ask-again')}"


class BoardContext(ErrorContext[Game]):
    concerns = (Game,)

    def lines(self, say: Words, subject: Game, refusal: Refusal) -> tuple[str, ...]:
        row = subject.row
        board = board_text(subject.line.board, symbols=row.style == "symbols", flip=row.flipped)
        asks = isinstance(refusal, MoveRefusal | StaleButton) and row.state == "live"
        return board, turn_or_result(say, subject) + (f"\n{say('chess-ask-move')}" if asks else "")

    def question(self, say: Words, subject: Game, refusal: Refusal) -> Screen | None:
        return promotion_screen(say, subject, refusal) if isinstance(refusal, PromotionNeeded) else None
