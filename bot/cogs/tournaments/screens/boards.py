"""What a tournament says in a board's thread."""

from bot.cogs.tournaments.screens.overview import button
from bot.delivery.look import Look
from bot.delivery.screen import Screen, lines, mention
from bot.i18n.words import Words
from bot.widgets.tournament_name import title
from games.tournaments.knockout import DECIDER
from games.tournaments.result_spellings import RESULTS
from games.tournaments.tournament import REMIND_AT, Call, claim_seconds


def pairing_lines(say: Words, call: Call) -> str:
    row, pairing, white, black = call
    return lines(
        say("tournament-call", format=row.format, name=title(row), round=pairing.round, board=pairing.board),
        say("chess-players", white=mention(white.user_id), black=mention(black.user_id)),
    )


def call_screen(look: Look, call: Call) -> Screen:
    say, (row, pairing, white, black) = look.say, call
    text = lines(
        pairing_lines(say, call),
        say("tournament-decider" if pairing.leg == DECIDER else "tournament-replay")
        if pairing.leg > 1
        else "",
    )
    buttons = [button(say, row, name, detail=f"call-{pairing.id}") for name in ("standings", "leave")]
    return Screen(text, [[*look.open_board("tournament", row.id), *buttons]]).calling(
        white.user_id, black.user_id
    )


def absence_screen(look: Look, absence: Call) -> Screen:
    say, (row, pairing, white, black) = look.say, absence
    absent = {"+-": [black], "--": [white, black]}.get(pairing.result or "", [white])
    came = [it for it, seen in ((white, pairing.white_came), (black, pairing.black_came)) if seen]
    paused = row.format != "knockout" and any(it.status == "paused" for it in absent)
    deadline = look.deadline(look.now + claim_seconds(row))
    text = lines(
        *(
            say("tournament-idle" if it in came else "tournament-absent", players=mention(it.user_id))
            for it in absent
        ),
        say("tournament-claim", player=mention(black.user_id), when=deadline) if pairing.claimable else "",
        say("tournament-ruled", board=pairing.board, result=result_name(say, pairing.result))
        if pairing.result in RESULTS
        else "",
        say("tournament-paused", format=row.format) if paused else "",
    )
    may_return = pairing.claimable or paused
    buttons = [button(say, row, "here", "join", f"absence-{pairing.id}")] if may_return else []
    return Screen(text, [buttons]).calling(
        *(it.user_id for it in ([white, black] if pairing.claimable else absent))
    )


def reminder_screen(look: Look, reminder: Call) -> Screen:
    say, (row, pairing, _, black) = look.say, reminder
    deadline = look.deadline(look.now + REMIND_AT * claim_seconds(row))
    text = f"⏰ {say('tournament-claim', player=mention(black.user_id), when=deadline)}"
    return Screen(text, [[button(say, row, "here", "join", f"reminder-{pairing.id}")]]).calling(black.user_id)


def decider_screen(look: Look, decider: Call) -> Screen:
    row, pairing, _, black = decider
    stage = "final" if pairing.round == row.rounds else "earlier"
    text = look.say("tournament-decider-drawn", player=mention(black.user_id), stage=stage, name=title(row))
    standings = button(look.say, row, "standings", detail=f"decider-{pairing.id}")
    return Screen(text, [[standings]]).calling(black.user_id)


def result_name(say: Words, result: str | None) -> str:
    names = "white", "black", "draw", "black-forfeits", "white-forfeits", "both-forfeit"
    return say(f"tournament-result-{dict(zip(map(str, RESULTS), names, strict=True))[str(result)]}")
