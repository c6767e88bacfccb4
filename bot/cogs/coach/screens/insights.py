"""Results by colour and opening, the rating's course, and the commonest slips."""

import chess
from discord import ButtonStyle

from bot.cogs.coach.screens.training import habit_name
from bot.delivery.screen import Button, Press, Row, Screen, Upload, lines
from bot.i18n.words import Words
from bot.text.chess import side_name
from bot.text.openings import family_name
from games.coach.insights import LATEST_GAMES, Overview, SideResults
from storage.standings import Score

_OPENINGS = 5  # for each colour
_HABITS = 6
_BUTTONS_IN_A_ROW = 2  # their labels are long for a phone


def insights_screen(say: Words, overview: Overview, plot: bytes | None) -> Screen:
    habits, workload = overview.habits[:_HABITS], overview.workload
    ratings = [round(rating) for _, rating in overview.history]
    games = sum(sum(it.score) for it in overview.sides.values())
    course, files = "", []
    if ratings:
        facts = {"first": ratings[0], "last": ratings[-1], "low": min(ratings), "high": max(ratings)}
        course = say("insights-rating", where="here" if overview.rated_here else "elsewhere", **facts)
        files = [Upload("rating.png", plot, say("stats-plot", **facts))] if plot else []
    text = lines(
        say("insights-title"),
        say("insights-latest", count=games) if games == LATEST_GAMES else "",
        lines(*(_side(say, side, overview.sides[side]) for side in (chess.WHITE, chess.BLACK)))
        or say("insights-no-games"),
        course,
        say("insights-habits" if habits else "train-none"),
        *(
            say("insights-habit", habit=habit_name(say, it.name), count=it.slips, learnt=it.learnt)
            for it in habits
        ),
    )
    buttons = [
        Button(habit_name(say, it.name), Press("train-start", detail=it.name))
        for it in habits
        if it.exercises
    ]
    rows: list[Row] = [
        buttons[at : at + _BUTTONS_IN_A_ROW] for at in range(0, len(buttons), _BUTTONS_IN_A_ROW)
    ]
    if workload.due:
        rows.append(
            [Button(say("button-train", due=workload.due), Press("train-start"), ButtonStyle.primary)]
        )
    return Screen(text, rows, files)


def _side(say: Words, side: chess.Color, results: SideResults) -> str:
    if not sum(results.score):
        return ""
    return lines(
        say("insights-side", side=side_name(side), score=_score(say, results.score)),
        *(
            f"- {family_name(say, name)}: {_score(say, score)}"
            for name, score in results.openings[:_OPENINGS]
        ),
    )


def _score(say: Words, score: Score) -> str:
    percent = round(100 * (score.wins + score.draws / 2) / sum(score))
    return say("insights-score", percent=percent, **score._asdict())
