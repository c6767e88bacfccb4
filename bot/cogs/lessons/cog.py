"""/learn"""

from discord import Interaction, app_commands

from bot.cogs.base import Cog, matching, on_press, suggesting
from bot.cogs.lessons.screens import contents_screen, lesson_label, lesson_named, lesson_screen
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press
from games.lessons.course import LESSONS
from games.lessons.service import Contents, LessonUpdate


class LessonsCog(Cog):
    @suggesting
    async def titles(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        """Unfinished lessons first, because Discord shows only 25."""
        contents = await self.services.lessons.contents(exchange.caller)
        ordered = sorted(LESSONS.values(), key=lambda it: it.name in contents.finished)
        return matching(typed, [(lesson_label(exchange.say, it, contents), it.name) for it in ordered])

    @app_commands.command()
    @app_commands.autocomplete(lesson=titles)
    async def learn(self, interaction: Interaction, lesson: str | None = None) -> None:
        exchange, name = Exchange.of(interaction), lesson_named(lesson) if lesson else None
        await self._show(exchange, await self.services.lessons.open(exchange.caller, name))

    @on_press("lesson-open", "lesson-pick")
    async def on_open(self, exchange: Exchange, press: Press) -> None:
        name = exchange.choice if press.action == "lesson-pick" else press.detail or None
        await self._show(exchange, await self.services.lessons.open(exchange.caller, name))

    @on_press("lesson-contents")
    async def on_contents(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.lessons.contents(exchange.caller))

    @on_press("lesson-move")
    async def on_move(self, exchange: Exchange, press: Press) -> None:
        await self._show(
            exchange, await self.services.lessons.move(exchange.caller, press.ref, exchange.choice)
        )

    @on_press("lesson-hint")
    async def on_hint(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.lessons.hint(exchange.caller, press.ref))

    @on_press("lesson-restart")
    async def on_restart(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.lessons.restart(exchange.caller, press.ref))

    @on_press("lesson-next")
    async def on_next(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.lessons.next_task(exchange.caller, press.ref))

    async def _show(self, exchange: Exchange, news: LessonUpdate | Contents) -> None:
        if isinstance(news, Contents):
            await exchange.show_privately(contents_screen(exchange.say, news))
        else:
            await exchange.show_privately(lesson_screen(await self.presenter.private_look(exchange), news))
