from bot.cogs.base import Feature
from bot.cogs.web.cog import OpenBoardCog

FEATURE = Feature(cogs=[OpenBoardCog])
