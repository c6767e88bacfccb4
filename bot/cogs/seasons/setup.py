from bot.cogs.base import Feature
from bot.cogs.seasons.announcements import SeasonPost
from bot.cogs.seasons.cog import SeasonCog

FEATURE = Feature(cogs=[SeasonCog], announcements=[SeasonPost])
