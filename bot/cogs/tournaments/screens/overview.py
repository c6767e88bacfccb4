"""A tournament's lobby, standings and podium."""

import math
from collections.abc import Callable

from discord import ButtonStyle

from bot.cogs.tournaments.screens.byes import bye_lines
from bot.cogs.tournaments.screens.crosstables import PAGE_SIZE, page_of
from bot.delivery.look import Look
from bot.delivery.screen import MESSAGE_SIZE, Button, Press, Screen, Upload, countdown, lines, mention
from bot.i18n.words import Words
from bot.text.plan import conditions_of
from bot.widgets.pager import pager
from bot.widgets.tournament_name import title
from games.tournaments import arena
from games.tournaments.boards import due_pairings, waiting_pairings
from games.tournaments.check_in import is_checking_in
from games.tournaments.tournament import LEAGUE_GAMES, MOST_PLAYERS, Closing, Standing, Tournament, is_league
from storage.tournaments import Pairing, TournamentRow

_TOP_ROWS = 10
_BOARDS_WITH_NAMES = 8
_MOST_LINKS = 64  # that fit in the message; a league can have more
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_ROOM = MESSAGE_SIZE - 40  # names take the place of mentions


def date(wall: float) -> str:
    return f"<t:{round(wall)}:F>"


def button(say: Words, row: TournamentRow, name: str, action: str = "", detail: str = "") -> Button:
    style = ButtonStyle.success if (action or name) == "join" else ButtonStyle.secondary
    return Button(
        say(f"tournament-button-{name}"), Press(f"tournament-{action or name}", row.id, None, detail), style
    )


def join_button(say: Words, row: TournamentRow, detail: str = "") -> Button:
    return button(say, row, "check-in" if is_checking_in(row) else "join", "join", detail)


def overview_screen(look: Look, tournament: Tournament, picture: bytes | None) -> Screen:
    say, row = look.say, tournament.row
    head = lines(
        _heading(say, row), _progress(look, tournament), _call_ahead(say, row), bye_lines(say, tournament)
    )
    if row.started_at is None:
        text = _fitted(lambda count: lines(head, _entrants(say, tournament, count)), MOST_PLAYERS)
    else:
        boards = _boards(say, tournament)
        text = _fitted(lambda count: lines(head, _top(say, tournament, count), boards), _TOP_ROWS)
    is_open, is_held = row.state in ("lobby", "running"), row.state == "running" and row.held_at is not None
    buttons = [
        *([join_button(say, row)] if tournament.takes_entries else []),
        *([button(say, row, "back", "join")] if is_open and not tournament.takes_entries else []),
        *([button(say, row, "leave")] if is_open else []),
        *([button(say, row, "standings")] if row.started_at else []),
        *([button(say, row, "start")] if row.state == "lobby" else []),
        *(
            [button(say, row, "now" if is_held else "next", "start")]
            if is_held or tournament.is_between_rounds
            else []
        ),
        *(look.open_board("tournament", row.id) if is_open else []),
    ]
    return Screen(text, [buttons], _uploads(say, row, picture) if look.can_attach else ())


def page_count(tournament: Tournament) -> int:
    return max(1, math.ceil(len(tournament.field) / PAGE_SIZE))


def standings_screen(
    look: Look, tournament: Tournament, page: int, reader: int, picture: bytes | None
) -> Screen:
    say, row = look.say, tournament.row
    if row.started_at is None:
        return overview_screen(look, tournament, None)
    own = next((it for it in tournament.standings if it.entrant.user_id == reader), None)
    playing = [it for it in _seated(tournament) if own and own.entrant.seed in (it.white, it.black)]
    text = lines(
        _heading(say, row),
        _progress(look, tournament),
        *(_row(say, tournament, it) for it in page_of(tournament, page)),
        say("leaderboard-own", row=_row(say, tournament, own)) if own else "",
        *(
            say("tournament-own-board", board=_label(tournament, it), thread=_link(tournament, it))
            for it in playing
        ),
        f"-# {say('tournament-key', format=row.format)}",
    )
    pages = pager(say, Press("tournament-standings", row.id), page, page_count(tournament))
    return Screen(text, [pages], _uploads(say, row, picture))


def closing_screen(say: Words, closing: Closing) -> Screen:
    tournament, row = closing.tournament, closing.tournament.row
    if row.state == "cancelled":
        return Screen(say("tournament-called-off", name=title(row), ending=row.ending or "cancelled"))
    podium = [it for it in tournament.standings if it.entrant.medal][:PAGE_SIZE]
    text = lines(
        say("tournament-corrected" if closing.corrected else "tournament-finished", name=title(row)),
        say("tournament-ended-early", ending=row.ending) if row.ending else "",
        *(
            f"{_MEDALS[it.entrant.medal or 0]} {mention(it.entrant.user_id)}"
            + ("" if row.format == "knockout" else f" · {say('tournament-points', points=it.points)}")
            for it in podium
        ),
        "" if podium else say("tournament-no-podium"),
    )
    screen = Screen(text, [[button(say, row, "standings", detail="podium")]])
    return screen.calling(*(it.entrant.user_id for it in podium))


def terms_line(say: Words, row: TournamentRow) -> str:
    return f"-# {' · '.join(conditions_of(say, row))}"


def _heading(say: Words, row: TournamentRow) -> str:
    return f"### {title(row)}\n-# {' · '.join([f'#{row.id}', *conditions_of(say, row)])}"


def _call_ahead(say: Words, row: TournamentRow) -> str:
    if row.state != "lobby":
        return ""
    return lines(
        say("plan-check-in-open" if is_checking_in(row) else "plan-check-in-later") if row.check_in else "",
        say("plan-calls-role", role=f"<@&{row.role_id}>") if row.role_id and not row.called_for else "",
    )


def _progress(look: Look, tournament: Tournament) -> str:
    say, row = look.say, tournament.row
    if row.held_at is not None and not row.postponed_to:
        return say("tournament-on-hold", organiser=mention(row.organiser_id))
    if at := row.postponed_to or (row.state == "lobby" and row.starts_at):
        return say("tournament-starts", state=row.state, date=date(at), when=countdown(at))
    if row.state == "lobby":
        return say("tournament-starts-on-command", organiser=mention(row.organiser_id))
    if row.state != "running":
        return say("tournament-is-closed", state="skipped" if row.ending == "skipped" else row.state)
    if row.format == "arena":
        return say("tournament-arena-ends", when=look.deadline(row.due))
    if is_league(row):
        return say("league-progress", most=LEAGUE_GAMES)
    number = tournament.sheet.round
    if not tournament.is_between_rounds:
        return say("tournament-round-on", round=number, rounds=row.rounds)
    if row.due is None and row.pause is None:
        return say("tournament-round-waits", round=number + 1)
    due = look.now + (row.pause or 0) if row.due is None else row.due
    return say("tournament-round-next", round=number + 1, when=look.deadline(due))


def _fitted(text_with: Callable[[int], str], most: int) -> str:
    """With as many rows as the message has room for."""
    return next((it for count in range(most, 0, -1) if len(it := text_with(count)) <= _ROOM), text_with(0))


def _entrants(say: Words, tournament: Tournament, count: int) -> str:
    field = tournament.field
    ticks = is_checking_in(tournament.row)
    names = (mention(it.user_id) + (" ✅" if ticks and it.checked_in else "") for it in field[:count])
    listed = ", ".join(names) + (", …" if len(field) > count else "")
    return f"{say('tournament-entrants', count=len(field))} {listed}".strip()


def _top(say: Words, tournament: Tournament, count: int) -> str:
    return lines(*(_row(say, tournament, it) for it in tournament.standings[:count]))


def _row(say: Words, tournament: Tournament, standing: Standing) -> str:
    """Its number is the one in the picture. A knockout has places only at its end."""
    entrant, format_ = standing.entrant, tournament.row.format
    notes = [say(f"tournament-status-{entrant.status}")] if entrant.status != "active" else []
    if format_ == "knockout":
        number = standing.place if tournament.row.state == "over" else 0
        if tournament.is_knocked_out(entrant.seed):
            notes = [] if entrant.medal else [say("tournament-status-out")]
        notes.insert(0, say("tournament-seed", seed=entrant.seed))
    else:
        number = standing.number
        fire = " 🔥" if format_ == "arena" and arena.is_on_fire(entrant.streak) else ""
        notes.insert(0, f"**{standing.points:g}**{fire}")
    medal = f"{_MEDALS[entrant.medal]} " if entrant.medal else ""
    place = f"`{number:>2}` " if number else ""
    return " · ".join([f"{place}{medal}{mention(entrant.user_id)}", *notes])


def _seated(tournament: Tournament) -> list[Pairing]:
    waiting = {it.id for it in waiting_pairings(tournament)}
    return [it for it in tournament.open_pairings if it.id not in waiting]


def _label(tournament: Tournament, pairing: Pairing) -> str:
    """With its round, where several are being played."""
    is_usual = pairing.round == tournament.sheet.round and not is_league(tournament.row)
    return str(pairing.board) if is_usual else f"{pairing.round}.{pairing.board}"


def _link(tournament: Tournament, pairing: Pairing) -> str:
    return f"<#{tournament.games[pairing.game_id or 0].channel_id}>"


def _boards(say: Words, tournament: Tournament) -> str:
    if not tournament.open_pairings:
        return ""
    seated, row = _seated(tournament), tournament.row
    number = tournament.sheet.round
    byes = [it.white for it in tournament.pairings if (it.result, it.round) == ("bye", number)]
    waiting = len(due_pairings(tournament))

    def player(seed: int) -> str:
        return mention(tournament.seeded(seed).user_id)

    if len(seated) > _BOARDS_WITH_NAMES:
        links = " ".join(_link(tournament, it) for it in seated[:_MOST_LINKS])
    else:
        links = lines(
            *(
                f"`{_label(tournament, it)}` {player(it.white)} – {player(it.black)} {_link(tournament, it)}"
                for it in seated
            )
        )
    return lines(
        say("tournament-boards") if seated else "",
        links,
        say("tournament-hindered", count=waiting, hindrance=row.hindrance) if row.hindrance else "",
        say("tournament-bye", player=player(byes[0])) if len(byes) == 1 else "",
    )


def _uploads(say: Words, row: TournamentRow, picture: bytes | None) -> list[Upload]:
    return [Upload("standings.png", picture, say("tournament-picture", format=row.format))] if picture else []
