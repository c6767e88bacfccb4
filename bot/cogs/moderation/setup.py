from bot.cogs.base import Feature
from bot.cogs.moderation.announcements import ConsentRequest, LogEntry, RulingResult
from bot.cogs.moderation.cog import BlockCog, ModCog

FEATURE = Feature(cogs=[ModCog, BlockCog], announcements=[LogEntry, RulingResult, ConsentRequest])
