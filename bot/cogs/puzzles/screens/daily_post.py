"""The daily puzzle in a server's channel."""

import chess
from discord import ButtonStyle

from bot.delivery.look import Look
from bot.delivery.screen import Button, Press, Screen, lines, mention
from bot.text.chess import last_move, side_name
from bot.widgets.board import position, style_button
from games.puzzles.calendar import date_of
from games.puzzles.posting import DailyPost

_NAMED = 30  # fit in a message beside the board


def post_screen(look: Look, post: DailyPost) -> Screen:
    say, line, solvers = look.say, post.line, post.solvers
    board = position(look, line, flip=line.board.turn == chess.BLACK)
    named = tuple(map(mention, solvers[:_NAMED]))
    text = lines(
        f"**{say('puzzle-title', kind='daily')}** · {date_of(post.row.day)}",
        board.text,
        last_move(say, line),
        say("puzzle-task", side=side_name(line.board.turn)),
        say("puzzle-post-solvers", count=len(solvers), people=named, more=len(solvers) - len(named)),
    )
    solve = Button(say("puzzle-post-solve"), Press("puzzle-daily", post.row.id), ButtonStyle.primary)
    picture = [] if look.style == "picture" else [style_button(look, solve.press)]
    return Screen(text, [[solve, *picture]], board.files)
