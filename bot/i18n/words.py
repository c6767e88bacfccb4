"""Every sentence a person reads, from the Fluent files under `locales/`."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

from bot.i18n.invocation import program
from bot.i18n.korean import with_particle
from games.core.refusal import Fact

LANGUAGES = ("en", "ko")

_ENTRY = re.compile(r"^(?=(-?[A-Za-z][\w-]*) *=)", re.MULTILINE)
_REFERENCE = re.compile(r"[{(]\s*(-?[a-z][\w-]*)")
_VARIABLE = re.compile(r"\$([\w-]+)")


class Words:
    """One language. Call it with a message id (or `id.attribute`) and the message's facts.

    Messages can use `WORD($piece)`, the message `word-<value>`, and `JOSA($text, "이/가")`.
    `PROGRAM()` is `gambridge` as the host types it: a path, so never for a message in Discord.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        functions: dict[str, Any] = {"WORD": self.word, "JOSA": _particle, "PROGRAM": program}
        self._bundle = FluentBundle([language], functions, use_isolating=False)
        self._unparsed: dict[str, str] = {}
        for file in (files("bot.i18n") / "locales" / language).iterdir():
            _, *parts = _ENTRY.split(file.read_text(encoding="utf-8"))
            self._unparsed.update(zip(parts[::2], parts[1::2], strict=True))
        self._sources = {**self._unparsed}
        self._remembered = lru_cache(maxsize=2048)(self._format)

    def __call__(self, message: str, /, **facts: Fact) -> str:
        return self._remembered(message, **facts)

    def word(self, name: object) -> str:
        return self(f"word-{name}")

    def templates(self, prefix: str) -> dict[str, str]:
        """Every message whose id begins so, with each of its facts left as `{name}` for a page to fill in."""
        sources = {name: source for name, source in self._sources.items() if name.startswith(prefix)}
        return {
            name: self._format(name, **{it: f"{{{it}}}" for it in _VARIABLE.findall(source)})
            for name, source in sources.items()
        }

    def has(self, message: str) -> bool:
        return message in self._sources

    def _parse(self, name: str) -> None:
        """At first use: parsing every message would slow each start."""
        if source := self._unparsed.pop(name, None):
            self._bundle.add_resource(FluentResource(source))
            for referred in _REFERENCE.findall(source):
                self._parse(referred)

    def _format(self, message: str, /, **facts: Fact) -> str:
        name, _, attribute = message.partition(".")
        self._parse(name)
        found = self._bundle.get_message(name)
        pattern = found.attributes[attribute] if attribute else found.value
        assert pattern, f"{message} has no text"
        text, errors = self._bundle.format_pattern(pattern, {k: _argument(v) for k, v in facts.items()})
        if errors:
            raise errors[0]
        return str(text)


def _argument(fact: Fact) -> object:
    if isinstance(fact, tuple):
        return ", ".join(fact)
    return fact if isinstance(fact, str) else fluent_number(fact, useGrouping=False)


def _particle(word: object, pair: str) -> str:
    return with_particle(str(word), pair)


@cache
def words(language: str) -> Words:
    return Words(language)


@lru_cache(maxsize=64)
def language_of(locale: str) -> str:
    """The language for a Discord or POSIX locale such as `ko`, `en-GB` or `ko_KR.UTF-8`."""
    language = locale.replace("_", "-").replace(".", "-").split("-")[0].lower()
    return language if language in LANGUAGES else LANGUAGES[0]
