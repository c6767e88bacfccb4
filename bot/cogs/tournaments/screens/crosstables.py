"""What a tournament's picture holds."""

from collections.abc import Mapping, Sequence

from lru import LRU

from bot.delivery.names import Naming, printable
from bot.pictures.tournaments import Bracket, Cell, Crosstable, Line, tournament_png
from games.core.work_queue import TooBusy
from games.core.workers import WorkerFailed
from games.services import Services
from games.tournaments import arena, knockout
from games.tournaments.exports import TIE_BREAKS
from games.tournaments.sheet import Turnout, points
from games.tournaments.tournament import Standing, Tournament

PAGE_SIZE = 16
_MOST_COLUMNS = 12  # the latest rounds or games
_BEFORE_THE_COLUMNS = 4  # an arena's open game, and those that make a streak
_MOST_LINES = 32  # of a bracket, once its first rounds are over

_Names = Mapping[int, str]  # by seed
_Card = Sequence[Turnout]
_drawn: "LRU[Crosstable | Bracket, bytes]" = LRU(16)


def page_of(tournament: Tournament, page: int) -> Sequence[Standing]:
    return tournament.standings[page * PAGE_SIZE : (page + 1) * PAGE_SIZE]


async def standings_picture(
    services: Services, naming: Naming, tournament: Tournament, page: int = 0, *, person: int | None
) -> bytes | None:
    """None before the first round, and when the workers have no time: the text says what matters."""
    if not tournament.pairings:
        return None
    is_knockout, lines = tournament.row.format == "knockout", page_of(tournament, page)
    shown = tournament.field if is_knockout else [it.entrant for it in lines]
    known = await naming.names(tournament.row.guild_id, {it.user_id for it in shown if it.user_id > 0})
    names = {it.seed: printable(known.get(it.user_id, "?")) for it in shown}
    drawing: Crosstable | Bracket
    if is_knockout:
        drawing = _bracket(tournament, names)
    else:
        count = 2 * PAGE_SIZE if _is_all_against_all(tournament) else _MOST_COLUMNS + _BEFORE_THE_COLUMNS
        cards = await services.tournaments.history.cards(tournament.row.id, names, count)
        drawing = _crosstable(tournament, lines, cards, names)
    if not (png := _drawn.get(drawing)):
        try:
            _drawn[drawing] = png = await services.workers.run(tournament_png, drawing, person=person)
        except (TooBusy, WorkerFailed):
            return None
    return png


def _is_all_against_all(tournament: Tournament) -> bool:
    return tournament.row.format.endswith("round-robin") and len(tournament.field) <= PAGE_SIZE


def _crosstable(
    tournament: Tournament, lines: Sequence[Standing], cards: Mapping[int, _Card], names: _Names
) -> Crosstable:
    format_ = tournament.row.format
    number = {it.entrant.seed: it.number for it in tournament.standings}
    if format_ == "arena":
        header, cells = _by_game([cards[it.entrant.seed] for it in lines])
    elif _is_all_against_all(tournament):
        header = list(map(str, number.values()))
        cells = [[_against(it.entrant.seed, cards[it.entrant.seed], seed) for seed in number] for it in lines]
    else:
        rounds = range(1, tournament.sheet.round + 1)[-_MOST_COLUMNS:]
        header = [f"R{it}" for it in rounds]
        by_round = [{it.bout.round: it for it in cards[line.entrant.seed]} for line in lines]
        cells = [[_in_round(card.get(it), number) for it in rounds] for card in by_round]
    tie_breaks = {
        index: it for index, it in enumerate(TIE_BREAKS[format_]) if it in ("BH/C1", "BH", "SB", "Perf")
    }
    rows = (
        (
            *(Cell(str(line.number)), Cell(names[line.entrant.seed]), Cell(f"{line.points:g}")),
            *own,
            *(Cell(f"{line.tie_breaks[it]:g}" if line.tie_breaks else "") for it in tie_breaks),
        )
        for line, own in zip(lines, cells, strict=True)
    )
    return Crosstable(("#", "", "Pts", *header, *tie_breaks.values()), tuple(rows))


def _by_game(cards: Sequence[_Card]) -> tuple[list[str], list[list[Cell]]]:
    rows = []
    for card in cards:
        scored = zip(arena.scores(card), (it.points for it in card if it.mark), strict=True)
        rows.append([Cell(str(score), tone) for score, tone in scored][-_MOST_COLUMNS:])
    width = max(map(len, rows))
    return [""] * width, [it + [Cell()] * (width - len(it)) for it in rows]


def _against(player: int, card: _Card, seed: int) -> Cell:
    if seed == player:
        return Cell("x")
    games = [it for it in card if it.opponent == seed and it.mark]
    lead = 2 * points(games) - len(games)
    return Cell(" ".join(it.mark for it in games), (lead > 0) + (lead == 0) / 2) if games else Cell()


def _in_round(turnout: Turnout | None, number: Mapping[int, int]) -> Cell:
    if not turnout:
        return Cell("-")
    return Cell(turnout.cell(number.get(turnout.opponent)), turnout.points if turnout.mark else None)


def _bracket(tournament: Tournament, names: _Names) -> Bracket:
    sheet = tournament.sheet
    columns, cards = knockout.bracket(sheet), sheet.cards()

    def line(index: int, position: int, seed: int | None) -> Line:
        if not seed:
            return Line()
        goes_on = columns[index + 1][position // 2] if index + 1 < len(columns) else seed
        score = " ".join(
            it.mark for it in cards[seed] if it.bout.round == index + 1 and it.opponent and it.mark
        )
        return Line(f"{seed} {names[seed]}", score, None if goes_on is None else goes_on == seed)

    return Bracket(
        tuple(
            tuple(line(index, *it) for it in enumerate(column))
            for index, column in enumerate(columns)
            if len(column) <= _MOST_LINES or index + 1 >= sheet.round
        )
    )
