from bot.cogs.base import Feature
from bot.cogs.community.cog import CommunityCog
from bot.cogs.community.preferences import PreferencesCog
from bot.cogs.community.privacy import PrivacyCog

FEATURE = Feature(cogs=[CommunityCog, PreferencesCog, PrivacyCog])
