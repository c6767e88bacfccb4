import pytest

from games.tournaments.result_spellings import UnreadableResult, read_result
from games.tournaments.sheet import DRAW

SPELLINGS = {
    "1-0": "1:0|1 - 0|1–0|1.0-0.0|white|White wins|white-wins|white won|white win|win for white|black resigns"
    "|Black lost on time|White won by resignation|백|백승|백 승리|흑 기권|흑패|1대0|１－０",
    "0-1": "0:1|black wins|Black wins.|black won on time|white resigned|흑승|흑 승|백 시간패|0 대 1",
    DRAW: "draw|Drawn|=|½-½|½:½|1/2|0.5-0.5|0,5:0,5|.5-.5|1/2 - 1/2"
    "|draw by agreement|tie|remis|무승부|무|비김",
    "+-": "+:-|+/-|+ -|+--|+ : −|1-0 ff|1-0F|1F-0F|1-0 (forfeit)|1-0 by default|white wins by forfeit"
    "|black forfeits|black no-show|Black didn't show|백 부전승|흑 부전패|흑 불참",
    "-+": "-:+|-/+|--+|0-1 ff|0F-1F|0-1 forfeit|black wins by default|white absent|흑 부전승|백 부전패",
    "--": "-:-|-/-|0-0|0:0|0F-0F|0-0 ff|double forfeit|both absent|양쪽 부전패|쌍방 불참",
}


@pytest.mark.parametrize("meant", SPELLINGS)
def test_spellings(meant):
    typed = [*SPELLINGS[meant].split("|"), meant]
    assert {it: read_result(it) for it in typed} == dict.fromkeys(typed, meant)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "*",
        "1",
        "1-1",
        "2-0",
        "++",
        "½-0",
        "win",
        "forfeit",
        "resigned",
        "부전승",
        "draw ff",
        "white wins?",
    ],
)
def test_what_names_no_result_or_no_side(typed):
    with pytest.raises(UnreadableResult):
        read_result(typed)
