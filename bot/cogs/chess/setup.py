from bot.cogs.base import Feature
from bot.cogs.chess.announcements.games import (
    BoardContext,
    BoardPost,
    ChallengePost,
    OfferPost,
    PremoveContext,
)
from bot.cogs.chess.announcements.review import ReviewPost
from bot.cogs.chess.announcements.thread_link import ThreadLink
from bot.cogs.chess.announcements.threads import ThreadPost
from bot.cogs.chess.announcements.turn_notice import TurnMessage
from bot.cogs.chess.cog import ChessCog

FEATURE = Feature(
    cogs=[ChessCog],
    announcements=[ThreadPost, ReviewPost, BoardPost, ChallengePost, OfferPost, TurnMessage],
    error_contexts=[PremoveContext, BoardContext, ThreadLink],
)
