from bot.cogs.base import Feature
from bot.cogs.lessons.cog import LessonsCog

FEATURE = Feature(cogs=[LessonsCog])
