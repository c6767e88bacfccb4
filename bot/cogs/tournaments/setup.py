from bot.cogs.base import Feature
from bot.cogs.tournaments.announcements.choosing import WhichEventContext
from bot.cogs.tournaments.announcements.events import BoardCall, Podium, Postponed, Standings
from bot.cogs.tournaments.announcements.summons import EntrantsCall
from bot.cogs.tournaments.cog import TournamentCog

FEATURE = Feature(
    cogs=[TournamentCog],
    announcements=[Standings, Podium, Postponed, BoardCall, EntrantsCall],
    error_contexts=[WhichEventContext],
)
