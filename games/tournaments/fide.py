"""The one adapter to Gacrux (www.gacrux.no), FIDE's program for Dutch pairings and C.07 tie-breaks.

Run these in a worker. Gacrux is imported only when one is called, so the bot's own process never loads it.
"""

from collections import defaultdict
from typing import Any

from games.tournaments.sheet import HALF_BYE, NOBODY, Bout, Rank, Sheet
from games.tournaments.trf import write_trf

SWISS_TIE_BREAKS = ("BH/C1", "BH", "SB", "DE", "WIN")
ROUND_ROBIN_TIE_BREAKS = ("DE", "WIN", "SB", "KS")


def pair(sheet: Sheet) -> list[Bout]:
    """The next round of a Swiss; nothing if no legal pairing is left.

    Half-point byes lapse if the others cannot be paired without them, or a leader could end the event by one.
    """
    present, number = sheet.present, sheet.round + 1
    if len(present) + len(sheet.excused) < 2:
        return []
    if len(present) < 2:
        pairs = [(it, NOBODY) for it in present]
    elif not (pairs := pair_trf(write_trf(sheet), number)):
        return pair(sheet._replace(excused=frozenset())) if sheet.excused else []
    bouts = [sheet.bout(number, board, white, black) for board, (white, black) in enumerate(pairs, 1)]
    byes = enumerate(sorted(sheet.excused), len(bouts) + 1)
    return [*bouts, *(Bout(number, board, player, NOBODY, HALF_BYE) for board, player in byes)]


def pair_trf(trf: str, number: int | None = None) -> list[tuple[int, int]]:
    """White and Black on each board of that round, or of the next. Black is 0 for the bye."""
    from gacrux.gacruxexeptions import GacruxNoLegalPairing
    from gacrux.pairingdutch import pairing_dutch

    event = _read(trf)
    options = {"experimental": [], "verbose": 0, "top_color": "w"}
    try:
        brackets = pairing_dutch(event, number or event["currentRound"] + 1, options).compute_pairing(False)
    except GacruxNoLegalPairing:
        return []
    pairs = [pair for bracket in brackets if bracket for pair in bracket.get("pairs", ())]
    return [(it["w"], it["b"]) for it in sorted(pairs, key=lambda it: it["board"])]


def rank(sheet: Sheet, is_swiss: bool) -> list[Rank]:
    """After the completed rounds."""
    from gacrux.tiebreak import tiebreak

    sheet = sheet.completed()
    if not sheet.bouts:
        return [Rank(player, 1) for player in sheet.players]
    event = _read(write_trf(sheet._replace(rounds=sheet.round)))
    options = {
        "tiebreak": ["PTS", *(SWISS_TIE_BREAKS if is_swiss else ROUND_ROBIN_TIE_BREAKS)],
        "swiss" if is_swiss else "pre_determined": True,
        "check": False,
    }
    ranked = tiebreak(event, sheet.round, options).compute_tiebreaks(event, options)["competitors"]
    return [Rank(it["cid"], it["rank"], tuple(map(float, it["tiebreakScore"][1:]))) for it in ranked]


def _read(trf: str) -> Any:
    from gacrux.trf2json import trf2json

    reader = trf2json()
    _index_games(reader)
    reader.parse_file(trf, 0)
    if reader.get_status():
        raise ValueError(f"Gacrux cannot read the event: {reader.chessjson['status']}")
    return reader.get_tournament(1)


def _index_games(reader: Any) -> None:
    """For each game that it reads, Gacrux searches all the others: a minute for the largest round robin."""
    append = reader.append_result
    by_board: dict[tuple[int, int, int], list[Any]] = defaultdict(list)

    def append_result(games: list[Any], game: Any) -> Any:
        same = by_board[id(games), game["round"], reader.get_result_cid(game, "white")]
        if not same:
            games.append(game)
        return append(same, game)

    reader.append_result = append_result
