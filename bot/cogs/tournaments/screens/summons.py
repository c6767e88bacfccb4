"""What a tournament says in its channel to the entrants whom it concerns."""

from bot.cogs.tournaments.screens.overview import button, date, join_button, terms_line
from bot.delivery.screen import Button, Screen, countdown, lines, mention
from bot.i18n.words import Words
from bot.widgets.tournament_name import title
from games.tournaments.check_in import is_checking_in, start_of
from games.tournaments.summons import Summons


def summons_screen(say: Words, summons: Summons) -> Screen:
    text, buttons = _news(say, summons)
    role = [f"<@&{summons.role_id}>"] if summons.role_id else []
    screen = Screen(lines(text, " ".join([*role, *map(mention, summons.people)])), [buttons])
    return screen.calling(*summons.people)._replace(ping_role=summons.role_id)


def _news(say: Words, summons: Summons) -> tuple[str, list[Button]]:
    why, row, facts, name = summons.why, summons.row, summons.notice.facts, title(summons.row)
    join, leave = join_button(say, row, why), button(say, row, "leave", detail=why)
    match why:
        case "soon":
            text = lines(
                say("summons-soon", name=name, state=row.state, when=countdown(facts["at"])),
                say("summons-check-in") if is_checking_in(row) else "",
            )
            return text, [join, leave] if row.state == "lobby" else [leave]
        case "changed":
            at = start_of(row)
            text = lines(
                say("summons-changed", name=name, state=row.state),
                say("tournament-starts", state=row.state, date=date(at), when=countdown(at)) if at else "",
                say("tournament-starts-on-command", organiser=mention(row.organiser_id))
                if row.state == "lobby" and not row.starts_at
                else "",
                terms_line(say, row),
            )
            return text, [leave]
        case "skipped":
            return say("summons-skipped", name=name, date=date(facts["skips"]), next=date(facts["at"])), []
        case "left-out":
            may_follow = row.format == "arena" or (row.format == "swiss" and row.rounds > 1)
            text = lines(say("summons-left-out", name=name), say("summons-join-late") if may_follow else "")
            return text, [join] if may_follow else []
        case "bye":
            text = say("summons-bye", name=name, round=facts["round"], format=row.format)
            return text, [button(say, row, "standings", detail=why)]
