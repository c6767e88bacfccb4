"""The words for a refusal."""

import re
import unicodedata

from bot.i18n.words import Words
from games.core.refusal import Fact, Refusal

PREFIX = "[ERROR]"


def message_id(kind: type[Refusal]) -> str:
    return "error" + re.sub("[A-Z]", lambda capital: f"-{capital[0].lower()}", kind.__name__)


def explain(say: Words, refusal: Refusal) -> str:
    facts = {name: _harmless(fact) for name, fact in refusal.facts.items()}
    return f"{PREFIX} {say(message_id(type(refusal)), **facts)}"


def plain(text: str) -> str:
    """Someone else's text on one line, unable to close a code block or to steer a terminal."""
    return "".join(" " if unicodedata.category(it)[0] in "CZ" else it for it in text).replace("`", "'")


def _harmless(fact: Fact) -> Fact:
    if isinstance(fact, tuple):
        return tuple(map(plain, fact))
    return plain(fact) if isinstance(fact, str) else fact
