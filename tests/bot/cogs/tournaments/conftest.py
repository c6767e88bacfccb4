from tests.bot.cogs.tournaments.planning import server

__all__ = ["server"]
