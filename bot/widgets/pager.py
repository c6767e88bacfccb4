"""Buttons that turn the pages of a list."""

from bot.delivery.screen import Button, Press, Row
from bot.i18n.words import Words


def pager(say: Words, press: Press, page: int, pages: int) -> Row:
    """Each button's target page travels as its version, and its name keeps the ids apart."""
    if pages <= 1:
        return []
    targets = {
        "first": 0,
        "previous": max(page - 1, 0),
        "following": min(page + 1, pages - 1),
        "last": pages - 1,
    }
    return [
        Button(
            say(f"button-{name}"),
            press._replace(version=to, detail=f"{press.detail}:{name}"),
            disabled=to == page,
        )
        for name, to in targets.items()
    ]
