from bot.cogs.base import Feature
from bot.cogs.vacation.cog import VacationCog

FEATURE = Feature(cogs=[VacationCog])
