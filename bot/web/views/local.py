"""The home page of `gambridge play --web`, where games are also begun."""

from bot.text.chess import level_name
from bot.web.connection import Message
from bot.web.views.home import HomeView
from games.chess.rules.variants import RULES
from games.chess.setup import LEVELS, Setup
from games.core.caller import TERMINAL


class LocalHomeView(HomeView):
    async def handle(self, message: Message) -> None:
        match message:
            case {
                "t": "start",
                "level": int() | None as level,
                "rules": str(rules),
                "color": "white" | "black" | "random" as color,
            } if rules in RULES:
                await self.services.offers.put_away_in(TERMINAL)  # one is in play at a time
                started = await self.services.starting.start(
                    self.visitor.caller, Setup(rules, level=level, color=color)
                )
                self.visitor.go(f"/game/{started.game.row.id}")
            case _:
                await super().handle(message)

    def start_form(self) -> Message:
        say = self.visitor.say
        return {
            "levels": [{"level": it, "name": level_name(say, it)} for it in LEVELS],
            "rules": [{"id": it, "name": say.word(it)} for it in RULES],
        }
