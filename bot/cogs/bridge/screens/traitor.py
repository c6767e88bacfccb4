"""A traitor party: what the channel sees, and each player's private glimpse."""

from discord import ButtonStyle

from bot.cogs.bridge.screens.controls import fold_button, letter_buttons, move_button
from bot.cogs.bridge.screens.party import turn_deadline
from bot.delivery.look import Look
from bot.delivery.screen import Button, Press, Row, Screen, block, button_rows, lines, mention
from bot.i18n.words import Words
from bot.text.bridge import bridge_map
from games.bridge.rules import DOWN, UP
from games.bridge.traitor.rules import TraitorParty
from games.bridge.traitor.service import TraitorUpdate
from storage.bridge_parties import TraitorPlayer
from storage.personal_data import FORGOTTEN

_MARKS = {True: "O", False: "X", None: "-"}


def traitor_screen(look: Look, update: TraitorUpdate) -> Screen:
    say, party = look.say, update.bridge
    game, steps = party.game, party.steps
    so_far = lines(
        say(
            "traitor-title", length=party.length, lives="❤️" * party.lives + "🖤" * (game.lives - party.lives)
        ),
        block(bridge_map(party)),
        _last_step(say, party) if steps and game.phase != "vote" else "",
        *(_player(say, party, it) for it in party.players),
        say("traitor-legend") if steps else "",
    )
    if party.row.state == "over":
        return Screen(lines(so_far, _verdict(say, party)), [fold_button(say, party)])
    asking = say(
        f"traitor-ask-{game.phase}",
        step=len(steps) + 1,
        crossed="yes" if party.crossed else "no",
        deadline=turn_deadline(look, party),
    )
    screen = Screen(lines(so_far, asking), _controls(say, party))
    return screen.calling(*party.standing) if update.event == "started" else screen


def glimpse_screen(look: Look, update: TraitorUpdate) -> Screen:
    say, party, row = look.say, update.bridge, update.bridge.row
    player, phase = party.player(update.player or FORGOTTEN), party.game.phase
    assert player
    role = "traitor" if player.seat == party.game.traitor else "honest"
    if row.state == "over" or phase == "accuse":
        return Screen(lines(say(f"traitor-role-{role}"), say("traitor-see-channel")))
    step = len(party.steps) + 1
    text = lines(
        say(f"traitor-role-{role}"),
        say(f"traitor-sees-{role}", step=step, row=party.glimpse(player.seat), accuracy=party.game.accuracy),
        say(f"traitor-chose-{phase}", row=player.choice) if player.choice else say(f"traitor-choose-{phase}"),
    )
    choices = [
        Button(
            say(f"traitor-button-{phase}", row=it),
            Press("traitor-choose", row.id, row.version, it),
            ButtonStyle.primary,
        )
        for it in party.letters
    ]
    return Screen(text, [[*choices, Button(say("button-refresh"), Press("traitor-glimpse", row.id))]])


def _last_step(say: Words, party: TraitorParty) -> str:
    (row, held), votes = party.steps[-1], party.game.votes
    return lines(
        say("traitor-held" if held else "traitor-fell", step=len(party.steps), row=row),
        say("traitor-tally", up=votes.count(UP), down=votes.count(DOWN), rule=party.tie_break or "votes")
        if votes
        else "",
    )


def _player(say: Words, party: TraitorParty, player: TraitorPlayer) -> str:
    record = "".join(_MARKS[it] for it in party.truths(player))
    is_live = party.row.state == "live"
    parts = (
        f"`{player.seat + 1}`",
        mention(player.user_id),
        f"`{record}`" if record else "",
        say("traitor-claims", row=player.claims[-1]) if is_live and party.game.phase == "vote" else "",
        "✅" if is_live and player.choice else "",
    )
    return " ".join(filter(None, parts))


def _controls(say: Words, party: TraitorParty) -> list[Row]:
    if party.game.phase == "accuse":
        seats = [move_button(party, str(it.seat + 1), str(it.seat + 1)) for it in party.players]
        return button_rows(seats)
    is_vote = party.game.phase == "vote"
    style = ButtonStyle.secondary if is_vote else ButtonStyle.success
    glimpse = Button(say("traitor-button-glimpse"), Press("traitor-glimpse", party.row.id), style)
    return [[*(letter_buttons(say, party) if is_vote else ()), glimpse, *fold_button(say, party)]]


def _verdict(say: Words, party: TraitorParty) -> str:
    game = party.game
    if game.phase != "decided":
        return say("party-stopped")
    people = {it.seat: it.user_id for it in party.players}
    accused = None if game.accused is None else people.get(game.accused, FORGOTTEN)
    tally = tuple(
        f"{mention(people.get(seat, FORGOTTEN))} {count}" for seat, count in party.accusations.most_common()
    )
    return lines(
        say("traitor-accusations", tally=tally) if tally else "",
        say("traitor-accused", player=mention(accused))
        if accused is not None
        else say("traitor-accusations-tied" if tally else "traitor-accused-nobody"),
        say("traitor-unmasked", player=mention(people.get(game.traitor, FORGOTTEN))),
        say(
            "traitor-team-crossed"
            if party.crossed
            else "traitor-team-caught"
            if party.caught
            else "traitor-won"
        ),
    )
