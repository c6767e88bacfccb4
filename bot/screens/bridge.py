"""A bridge: alone, daily, or with a party."""

from discord import ButtonStyle

from bot.screens.look import Look
from bot.text.bridge import FOLD_AT, bridge_map, is_from_memory, question, result, visible_map
from bot.ui.screen import Button, Menu, Option, Press, Row, Screen, block, countdown, lines, mention
from bot.words import Words
from games.bridge.rules import LENGTHS, QUIT, Bridge
from games.bridge.store import BridgeUpdate
from games.uptime import DAY


def bridge_screen(look: Look, update: BridgeUpdate) -> Screen:
    say, bridge, row = look.say, update.bridge, update.bridge.row
    if row.mode == "party":
        return _party(look, update)
    if row.state == "over":
        return (
            _daily_result(say, bridge)
            if row.mode == "daily"
            else Screen(block(result(say, bridge)), [_fold(say, bridge)])
        )
    opening = say("bridge-daily-start" if row.mode == "daily" else "bridge-start")
    text = lines(
        opening if row.version == 0 else "",
        block(visible_map(bridge)),
        say("bridge-fell-at", step=row.position + 1) if row.fallen else "",
        _progress(say, bridge),
        say("bridge-from-memory") if is_from_memory(bridge) else "",
        say("bridge-ask-length-menu") if row.length_open else "",
        question(say, bridge),
    )
    rows: list[Row] = [_letters(say, bridge) + _fold(say, bridge)]
    if row.length_open:
        lengths = [Option(say("bridge-length", length=length), str(length)) for length in LENGTHS]
        rows.append(Menu(say("bridge-length-menu"), Press("bridge-length", row.id, row.version), lengths))
    return Screen(text, rows)


def shared_result(say: Words, bridge: Bridge) -> Screen:
    """No map and no step at which anyone fell: those would give the path away."""
    row = bridge.row
    facts = {"player": mention(row.starter_id), "date": f"<t:{(row.day or 0) * DAY + DAY // 2}:D>"}
    message = "bridge-share-crossed" if bridge.crossed else "bridge-share-gave-up"
    return Screen(say(message, attempts=row.attempts, streak=bridge.streak, **facts))


def _daily_result(say: Words, bridge: Bridge) -> Screen:
    tomorrow = countdown(((bridge.row.day or 0) + 1) * DAY)
    share = Button(say("button-share"), Press("bridge-share", bridge.row.id), ButtonStyle.primary)
    text = lines(block(result(say, bridge)), say("daily-streak", streak=bridge.streak, next=tomorrow))
    return Screen(text, [[share, *_fold(say, bridge)]])


def _party(look: Look, update: BridgeUpdate) -> Screen:
    say, party, row = look.say, update.bridge, update.bridge.row
    standing = tuple(map(mention, party.standing))
    deadline = look.deadline(row.expires)
    if update.event == "expired":
        return Screen(say("party-closed"))
    if row.state == "lobby":
        text = say(
            "party-lobby",
            host=mention(row.starter_id),
            length=party.length,
            players=standing,
            deadline=deadline,
        )
        buttons = [
            Button(say("button-join"), Press("party-join", row.id), ButtonStyle.success),
            Button(say("button-leave"), Press("party-leave", row.id)),
            Button(say("button-begin"), Press("party-begin", row.id), ButtonStyle.primary),
        ]
        return Screen(text, [buttons])
    happened = say(f"party-{update.event}", player=mention(update.player)) if update.player else ""
    shown = block(bridge_map(party, folded=row.folded)) if party.steps else ""
    if row.state == "over":
        ending = "party-won" if party.crossed else "party-stopped" if standing else "party-lost"
        return Screen(lines(happened, shown, say(ending, players=standing)), [_fold(say, party)])
    text = lines(
        happened,
        shown,
        say("party-progress", position=row.position, length=party.length, players=standing),
        say("party-turn", player=standing[0], deadline=deadline),
        question(say, party),
    )
    ping = party.standing[0] if update.event != "changed" else None
    return Screen(text, [_letters(say, party) + _fold(say, party)], ping=ping)


def _progress(say: Words, bridge: Bridge) -> str:
    return say(
        "bridge-progress", position=bridge.row.position, length=bridge.length, attempt=bridge.row.attempts
    )


def _letters(say: Words, bridge: Bridge) -> list[Button]:
    return [
        Button(
            say(f"bridge-letter-{letter}"),
            Press("bridge-move", bridge.row.id, bridge.row.version, letter),
            ButtonStyle.danger if letter == QUIT else ButtonStyle.primary,
        )
        for letter in bridge.letters
    ]


def _fold(say: Words, bridge: Bridge) -> list[Button]:
    row = bridge.row
    if len(bridge.steps) <= FOLD_AT or (is_from_memory(bridge) and row.state != "over"):
        return []
    action = "unfold" if row.folded else "fold"
    return [Button(say(f"button-{action}"), Press("bridge-fold", row.id, row.version, action))]
