from bot.cogs.base import Feature
from bot.cogs.bridge.announcements import BridgePost, LengthContext, MapContext, SharedResult
from bot.cogs.bridge.cog import BridgeCog

FEATURE = Feature(
    cogs=[BridgeCog], announcements=[BridgePost, SharedResult], error_contexts=[MapContext, LengthContext]
)
