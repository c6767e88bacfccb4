from bot.cogs.base import Feature
from bot.cogs.puzzles.announcements.daily_post import DailyPuzzlePost
from bot.cogs.puzzles.announcements.errors import PuzzleContext
from bot.cogs.puzzles.announcements.races import RacePost, RunContext
from bot.cogs.puzzles.cog import PuzzleCog

FEATURE = Feature(
    cogs=[PuzzleCog], announcements=[DailyPuzzlePost, RacePost], error_contexts=[PuzzleContext, RunContext]
)
