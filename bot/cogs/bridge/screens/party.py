"""A party's lobby, the classic party, and the parties of format 1 that are crossed in turn."""

from itertools import groupby

from discord import ButtonStyle

from bot.cogs.bridge.screens.controls import fold_button, letter_buttons
from bot.delivery.look import Look
from bot.delivery.screen import Button, Press, Screen, block, lines, mention
from bot.i18n.words import Words
from bot.text.bridge import bridge_map, question
from games.bridge.classic import ClassicParty, ClassicUpdate
from games.bridge.rules import Bridge
from games.bridge.store import BridgeUpdate

_MOST_NAMED_TWICE = 10  # a full party's mentions fit in a message only once


def turn_deadline(look: Look, bridge: Bridge) -> str:
    """A turn's time begins with the message that shows it."""
    return look.deadline(bridge.running(look.now).row.expires)


def party_screen(look: Look, update: BridgeUpdate) -> Screen:
    say, party, row = look.say, update.bridge, update.bridge.row
    standing = tuple(map(mention, party.standing))
    if update.event == "expired":
        return Screen(say("party-closed"))
    if row.state == "lobby":
        return _lobby(look, party)
    happened = say(f"party-{update.event}", player=mention(update.player)) if update.player else ""
    shown = block(bridge_map(party))
    if row.state == "over":
        ending = "party-won" if party.crossed else "party-stopped" if standing else "party-lost"
        return Screen(lines(happened, shown, say(ending, players=standing)), [fold_button(say, party)])
    text = lines(
        happened,
        shown,
        say("party-progress", position=row.position, length=party.length, players=standing),
        say("party-turn", player=standing[0], deadline=turn_deadline(look, party)),
        question(say, party),
    )
    ping = party.standing[0] if update.event != "changed" else None
    return Screen(text, [letter_buttons(say, party) + fold_button(say, party)], ping=ping)


def classic_screen(look: Look, update: ClassicUpdate) -> Screen:
    say, party, row = look.say, update.bridge, update.bridge.row
    so_far = lines(
        say("classic-title", length=party.length),
        block(bridge_map(party)),
        _last_step(say, party),
    )
    if row.state == "over":
        ending = "classic-won" if party.crossed else "party-stopped" if party.standing else "party-lost"
        ended = say(ending, players=tuple(map(mention, party.winners)))
        return Screen(lines(so_far, ended, _table(say, party)), [fold_button(say, party)])
    asking = say("classic-ask", step=row.position + 1, deadline=turn_deadline(look, party))
    screen = Screen(
        lines(so_far, _table(say, party), asking), [letter_buttons(say, party) + fold_button(say, party)]
    )
    return screen.calling(*party.standing) if update.event == "started" else screen


def picked_screen(look: Look, update: ClassicUpdate) -> Screen:
    return Screen(look.say("classic-picked"))


def _lobby(look: Look, party: Bridge) -> Screen:
    say, row = look.say, party.row
    text = lines(
        say(f"party-lobby-{row.becomes}", host=mention(row.starter_id), length=party.length),
        say("party-joined", players=tuple(map(mention, party.standing)), deadline=look.deadline(row.expires)),
    )
    buttons = [
        Button(say("button-join"), Press("party-join", row.id), ButtonStyle.success),
        Button(say("button-leave"), Press("party-leave", row.id)),
        Button(say("button-begin"), Press("party-begin", row.id), ButtonStyle.primary),
    ]
    return Screen(text, [buttons])


def _last_step(say: Words, party: ClassicParty) -> str:
    if not (step := party.row.position):
        return ""
    fallen = tuple(mention(it) for it in party.standing if not party.held(it)[-1])
    message = "classic-fell" if 0 < len(fallen) <= _MOST_NAMED_TWICE else "classic-fell-counted"
    return say(message, step=step, row=party.steps[-1].direction, players=fallen, count=len(fallen))


def _table(say: Words, party: ClassicParty) -> str:
    """All but the winners. Who has picked shows; what they picked does not."""

    def entry(user_id: int) -> str:
        return mention(user_id) + (" ✅" if party.row.state == "live" and party.pick_of(user_id) else "")

    ranked = sorted((it for it in party.standing if it not in party.winners), key=party.falls)
    groups = groupby(ranked, party.falls)
    return lines(
        *(say("classic-falls", falls=falls, players=tuple(map(entry, people))) for falls, people in groups),
        say("classic-out", players=tuple(map(mention, party.out))) if party.out else "",
    )
