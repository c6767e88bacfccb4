from bot.cogs.base import Feature
from bot.cogs.inbox.cog import InboxCog

FEATURE = Feature(cogs=[InboxCog])
