"""A season's table, and what its channel is told."""

from collections.abc import Mapping

from bot.delivery.names import as_text, printable
from bot.delivery.screen import Button, Press, Screen, Upload, lines, mention
from bot.i18n.words import Words
from bot.pictures.tournaments import Cell, Crosstable
from bot.widgets.confirmation import confirmation
from bot.widgets.pager import pager
from games.seasons.service import Page
from games.seasons.table import Line, SeasonNews, SeasonTable
from games.tournaments.plan import NAME_LENGTHS
from storage.seasons import Season

_ANNOUNCED_LINES = 5
_MOST_NAMED = 10  # of those who share a title


def table_screen(say: Words, page: Page, reader: int, png: bytes | None) -> Screen:
    season = page.table.season
    own = [it for it in page.table.lines if it.total.user_id == reader and it not in page.lines]
    text = lines(
        f"### {_title(season)}",
        say("season-state", state="open" if season.ended_at is None else "over", events=season.events),
        _champions(say, page.table) if season.ended_at is not None else "",
        *(_line(say, it) for it in page.lines),
        *(f"…\n{_line(say, it)}" for it in own),
        "" if page.lines else say("season-empty"),
        f"-# {_scoring(say, season)}",
    )
    csv = [Button(say("button-csv"), Press("season-csv", season.id))] if page.lines else []
    files = [Upload("season.png", png, say("season-picture"))] if png else []
    return Screen(text, [pager(say, Press("season-standings", season.id), page.page, page.pages), csv], files)


def news_screen(say: Words, news: SeasonNews) -> Screen:
    table, season = news.table, news.table.season
    name, organiser = _title(season), mention(season.ended_by or 0)
    is_final = news.occasion in ("ended", "corrected")
    text = lines(
        say(f"season-{news.occasion}", name=name, events=season.events, organiser=organiser),
        _champions(say, table) if is_final else "",
        *(_line(say, it) for it in table.lines[:_ANNOUNCED_LINES]),
        _scoring(say, season) if news.occasion == "started" else "",
    )
    button = Button(say("button-season-table"), Press("season-standings", season.id))
    return Screen(text, [[button]]).calling(*(it.user_id for it in table.leaders[:_MOST_NAMED] if is_final))


def ending_question(say: Words, table: SeasonTable, running: int) -> Screen:
    question = lines(
        say("season-ask-end", name=_title(table.season), events=table.season.events),
        *(_line(say, it) for it in table.lines[:3]),
        say("season-still-running", count=running) if running else "",
    )
    return confirmation(say, question, "end-season", Press("season-end", table.season.id), no="keep-season")


def drawing(page: Page, names: Mapping[int, str]) -> Crosstable:
    def cell(user_id: int, number: int) -> Cell:
        score = page.scores.get((user_id, number))
        return Cell(f"{score.points:g}", 1 if score.won else None) if score else Cell("-")

    rows = (
        (
            *(Cell(str(place)), Cell(printable(names.get(it.user_id, "?"))), Cell(f"{it.points:g}", 0.5)),
            *(cell(it.user_id, number) for number in page.numbers),
        )
        for place, it in page.lines
    )
    return Crosstable(("#", "", "Pts", *map(str, page.numbers)), tuple(rows))


def _title(season: Season) -> str:
    return as_text(season.name, NAME_LENGTHS[-1])


def _scoring(say: Words, season: Season) -> str:
    return say("season-scoring", best=season.best or 0)


def _champions(say: Words, table: SeasonTable) -> str:
    names = tuple(mention(it.user_id) for it in table.leaders[:_MOST_NAMED])
    return say("season-champions", count=len(names), players=names)


def _line(say: Words, line: Line) -> str:
    place, total = line
    player, points = mention(total.user_id), f"{total.points:g}"
    return say("season-line", place=place, player=player, points=points, events=total.events, wins=total.wins)
