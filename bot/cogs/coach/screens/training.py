"""Exercises from a person's own games."""

from discord import ButtonStyle

from bot.cogs.coach.screens.attempts import Frame, answer_screen, question_screen
from bot.delivery.look import Look
from bot.delivery.screen import Button, Press, Screen, countdown, lines
from bot.i18n.words import Words
from bot.widgets.board import style_button
from games.coach.habits import QUIET
from games.coach.training import SUCCESSES_TO_LEARN, Exercise
from storage.exercises import Workload


def habit_name(say: Words, habit: str) -> str:
    kind, _, theme = habit.partition("-")
    return say("habit-quiet") if habit == QUIET else say(f"habit-{kind}", theme=theme)


def training_screen(
    look: Look, found: Exercise | Workload, habit: str | None = None, origin: str | None = None
) -> Screen:
    """`habit` is the kind of slip that is being practised, if only one is."""
    say = look.say
    if isinstance(found, Workload):
        return _nothing_due(say, found, habit)
    row, answer = found.row, found.answer

    def press(action: str) -> Press:
        return Press(f"train-{action}", row.id, detail=habit or "")

    title = lines(
        say("train-title", game=row.game_id, due=found.workload.due),
        f"-# {habit_name(say, habit)}" if habit else "",
    )
    drop = Button(say("button-drop-exercise"), press("drop"))
    frame = Frame(title, press("move"), press("piece"), [])
    if found.revealed or (answer and answer.is_right):
        following = Button(say("button-following"), press("next"), ButtonStyle.primary)
        frame = frame._replace(buttons=[following, drop], footer=_schedule(say, found))
        return answer_screen(look, found.question, frame, answer)
    buttons = [
        Button(say("button-show-answer"), press("reveal")),
        Button(say("button-skip-exercise"), press("next")),
        drop,
        style_button(look, press("show")),
    ]
    return question_screen(look, found.question, frame._replace(buttons=buttons), answer, origin)


def side_said_screen(say: Words, side: str) -> Screen:
    train = Button(say("button-train-now"), Press("train-start"), ButtonStyle.primary)
    return Screen(say("import-side-said", side=side), [[train]])


def _schedule(say: Words, exercise: Exercise) -> str:
    row = exercise.row
    if row.due_at is None:
        return say("train-learnt")
    return say("train-comes-back", when=countdown(row.due_at), done=row.successes, of=SUCCESSES_TO_LEARN)


def _nothing_due(say: Words, workload: Workload, habit: str | None) -> Screen:
    insights = [Button(say("button-insights"), Press("insights"))]
    if not workload.total:
        return Screen(say("train-none"))
    if habit:
        return Screen(say("train-none-of-habit"), [insights])
    if workload.next_at is None:
        return Screen(say("train-all-learnt"), [insights])
    facts = {"learnt": workload.learnt, "total": workload.total}
    return Screen(say("train-done", when=countdown(workload.next_at), **facts), [insights])
