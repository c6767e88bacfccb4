from bot.cogs.base import Feature
from bot.cogs.study.announcements import SharedBoard, StudyContext, StumbleContext
from bot.cogs.study.cog import StudyCog

FEATURE = Feature(cogs=[StudyCog], announcements=[SharedBoard], error_contexts=[StudyContext, StumbleContext])
