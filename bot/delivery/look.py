"""What rendering needs besides the game."""

from typing import Literal, NamedTuple

from bot.delivery.screen import Button, Press, countdown
from bot.i18n.words import Words

STYLES = ("letters", "symbols", "picture")


class Look(NamedTuple):
    say: Words
    now: float = 0  # play time
    wall: float = 0
    style: str = STYLES[0]
    can_attach: bool = True
    tidy: bool = False
    can_post: bool = True  # outside an answer
    theme: str | None = None
    own_style: str | None = None  # these two are the reader's own choice, which outranks a game's
    own_theme: str | None = None
    has_web: bool = False  # whether the browser board is served

    def deadline(self, play_time: float | None) -> str:
        return "" if play_time is None else countdown(play_time + self.wall - self.now)

    def attaching(self, can_attach: bool) -> "Look":
        return self if can_attach == self.can_attach else self._replace(can_attach=can_attach)

    def styled(self, style: str | None) -> "Look":
        return self._replace(style=style) if style in STYLES else self

    def open_board(self, page: Literal["home", "game", "tournament"], id_: int = 0) -> list[Button]:
        """The button that answers with a link to that page, if there is one."""
        if not self.has_web:
            return []
        return [Button(self.say("button-open-board"), Press("web-open", id_, detail=page))]
