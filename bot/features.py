"""Every feature that the Discord bot has. Each is a folder under `cogs/`."""

from bot.cogs.bridge import setup as bridge
from bot.cogs.chess import setup as chess
from bot.cogs.coach import setup as coach
from bot.cogs.community import setup as community
from bot.cogs.inbox import setup as inbox
from bot.cogs.lessons import setup as lessons
from bot.cogs.moderation import setup as moderation
from bot.cogs.puzzles import setup as puzzles
from bot.cogs.seasons import setup as seasons
from bot.cogs.study import setup as study
from bot.cogs.tournaments import setup as tournaments
from bot.cogs.vacation import setup as vacation
from bot.cogs.web import setup as web

FEATURES = [
    it.FEATURE
    for it in (
        bridge,
        chess,
        inbox,
        puzzles,
        tournaments,
        seasons,
        study,
        coach,
        lessons,
        community,
        moderation,
        vacation,
        web,
    )
]
