from bot.cogs.base import Feature
from bot.cogs.coach.cog import CoachCog

FEATURE = Feature(cogs=[CoachCog])
