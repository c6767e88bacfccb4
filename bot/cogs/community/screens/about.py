"""Help and settings."""

from discord import ButtonStyle

from bot.delivery.screen import MENU_SIZE, Button, Menu, Option, Press, Screen, lines
from bot.i18n.words import Words
from bot.pictures.themes import THEMES
from games.chess.rules.variants import RULES
from games.core.refusal import Refusal
from storage.servers import Server

_SUBJECTS = (
    *(
        "bridge",
        "party",
        "daily",
        "clues",
        "duel",
        "traitor",
        "learn",
        "chess",
        "moves",
        "challenges",
        "clocks",
        "computer",
        "guard",
        "games",
        "premoves",
        "preferences",
        "anywhere",
        "boards",
    ),
    *("review", "training", "study", "files", "puzzles", "rush", "vote", "tournaments"),
    *("ratings", "rules", "settings", "moderation", "privacy"),
)
TOPICS = _SUBJECTS + RULES
_FIRST_GAMES = ("chess-first", "lesson-open", "puzzle-first", "bridge-first")  # each button's action


class UnknownTopic(Refusal):
    topics: tuple[str, ...]


def topic_title(say: Words, topic: str) -> str:
    return say.word(topic) if topic in RULES else say(f"help-{topic}.title")


def help_screen(say: Words, typed: str | None) -> Screen:
    lists = ("subjects", _SUBJECTS[:MENU_SIZE]), ("more", _SUBJECTS[MENU_SIZE:]), ("rules", RULES)
    menus = [
        Menu(
            say(f"help-menu-{name}"),
            Press("help", detail=name),
            [Option(topic_title(say, it), it) for it in topics],
        )
        for name, topics in lists
        if topics
    ]
    if typed is None:
        buttons = [Button(say(f"help-button-{it}"), Press(it), ButtonStyle.primary) for it in _FIRST_GAMES]
        return Screen(say("help-overview"), [buttons, *menus])
    wanted = typed.strip().lower()
    topic = next((it for it in TOPICS if wanted in (it, topic_title(say, it).lower())), None)
    if not topic:
        raise UnknownTopic(TOPICS)
    body = (
        lines(say(f"rules-help-{topic}"), say("help-start-rules", rules=topic))
        if topic in RULES
        else say(f"help-{topic}")
    )
    return Screen(f"**{topic_title(say, topic)}**\n{body}", menus)


def settings_screen(say: Words, server: Server, *, changed: bool) -> Screen:
    shown = say(
        "settings-values",
        language=server.language,
        style=server.style,
        rules=server.rules,
        tidy="on" if server.tidy else "off",
        theme=server.theme if server.theme and server.theme in THEMES else THEMES[0],
        timezone=server.timezone,
        log=f"<#{server.log_channel_id}>" if server.log_channel_id else say.word("off"),
        daily=f"<#{server.daily_channel_id}>" if server.daily_channel_id else say.word("off"),
        hour=server.daily_hour,
    )
    return Screen(lines(say("settings-saved" if changed else "settings-title"), shown))
