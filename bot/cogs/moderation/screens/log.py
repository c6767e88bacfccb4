"""The moderation log, and the answers to moderators and to /block."""

import json
from collections.abc import Sequence

from bot.delivery.screen import Press, Screen, lines, mention
from bot.i18n.words import Words
from bot.text.errors import plain
from bot.text.plan import rules_of_play
from bot.widgets.pager import pager
from games.moderation.log import LogPage
from games.moderation.walkouts import WALKOUT_DAYS
from storage.mod_log import Act
from storage.personal_data import FORGOTTEN

_LISTED = 5
_LISTED_BLOCKS = 20
_RESULTS = {None: "unfinished", "*": "none", "1-0": "white", "0-1": "black", "1/2-1/2": "draw"}
_RESULTS |= {"+-": "black-forfeits", "-+": "white-forfeits", "--": "both-forfeit"}


def act_screen(say: Words, act: Act) -> Screen:
    return Screen(_entry(say, act))


def done_screen(say: Words, act: Act) -> Screen:
    """For the moderator: the log's entry, and what follows from it."""
    consequence = f"mod-after-{act.kind}"
    return Screen(lines(_entry(say, act), say(consequence) if say.has(consequence) else ""))


def log_screen(say: Words, log: LogPage) -> Screen:
    text = lines(
        say("mod-log-title", page=log.page + 1, pages=log.pages),
        _standing(say, log) if log.page == 0 else "",
        *(f"- {_entry(say, act)}".replace("\n", "\n  ") for act in log.acts),
        "" if log.acts else say("mod-log-empty"),
    )
    return Screen(text, [pager(say, Press("mod-log", log.user_id or 0), log.page, log.pages)])


def blocks_screen(say: Words, user_id: int, blocked: Sequence[int | None], *, added: bool) -> Screen:
    done = say("block-added" if added else "block-removed", player=mention(user_id))
    everyone = say("block-list", people=_people(say, blocked, _LISTED_BLOCKS)) if blocked else ""
    return Screen(lines(done, everyone))


def _standing(say: Words, log: LogPage) -> str:
    walkouts = [
        say("mod-walkouts-row", player=mention(it.user_id), aborts=it.aborts, no_shows=it.no_shows)
        for it in log.walkouts[:_LISTED]
    ]
    return lines(
        say("mod-banned", people=_people(say, log.banned, _LISTED)) if log.banned else "",
        say("mod-walkouts", days=WALKOUT_DAYS) if walkouts else "",
        *walkouts,
        say("mod-log-acts") if log.banned or walkouts else "",
    )


def description(say: Words, message: str, act: Act) -> str:
    return say(
        message,
        moderator=_person(act.moderator_id),
        player=_person(act.player_id),
        opponent=_person(act.opponent_id),
        game=act.game_id or 0,
        games=act.games,
        tournament=act.tournament_id or 0,
        round=act.round or 0,
        rating=act.rating or 0,
        changes=rules_of_play(say, json.loads(act.changes)),
        days=WALKOUT_DAYS,
        old=say("mod-result", result=_RESULTS[act.old_result]),
        new=say("mod-result", result=_RESULTS[act.result]),
    )


def deed(say: Words, act: Act) -> str:
    parts = (
        description(say, f"mod-act-{act.kind}", act),
        say("mod-own") if act.own else "",
        say("mod-approved", approver=mention(act.approver_id)) if act.approver_id else "",
    )
    return " ".join(filter(None, parts))


def _entry(say: Words, act: Act) -> str:
    return lines(
        f"<t:{round(act.made_at)}:f> {deed(say, act)}",
        # As code, where no markup, link or mention works.
        say("mod-reason", reason=f"`{plain(act.reason)}`") if act.reason else "",
    )


def _person(user_id: int | None) -> str:
    return mention(user_id or FORGOTTEN)


def _people(say: Words, people: Sequence[int | None], most: int) -> str:
    listed = ", ".join(map(_person, people[:most]))
    return say("mod-and-more", people=listed, count=len(people) - most) if len(people) > most else listed
