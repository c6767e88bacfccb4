"""Statistics and leaderboards. Players appear as mentions, which ping nobody."""

from bot.delivery.screen import Button, Menu, Option, Press, Screen, Upload, lines, mention
from bot.i18n.words import Words
from bot.text.chess import level_name, summary
from bot.text.clues import run_time
from bot.widgets.pager import pager
from games.community.standings import Leaderboard, Ranked, Stats
from games.ratings.ranking import GAMES
from storage.standings import BOARDS


def rating_text(say: Words, rating: int, provisional: bool) -> str:
    return say("rating-provisional", rating=rating) if provisional else str(rating)


def stats_screen(say: Words, stats: Stats, plot: bytes | None) -> Screen:
    rating, puzzles, none = stats.rating, stats.puzzles, say("stats-none")
    first, second, third = stats.podiums
    text = lines(
        say("stats-title", player=mention(stats.user_id)),
        say(
            "stats-rating",
            rating=rating_text(say, round(rating.rating), stats.provisional) if rating else none,
        ),
        say("stats-against", whom="people", **stats.against_people._asdict()),
        say("stats-against", whom="you", **stats.against_caller._asdict()) if stats.against_caller else "",
        say("stats-against", whom="computer", **stats.against_computer._asdict()),
        say("stats-podiums", first=first, second=second, third=third) if any(stats.podiums) else "",
        say("stats-best-level", level=level_name(say, stats.best_level) if stats.best_level else none),
        say(
            "stats-puzzles",
            rating=rating_text(say, round(puzzles.rating.rating), puzzles.rating.provisional),
            solved=puzzles.solved,
            failed=puzzles.failed,
            streak=puzzles.streak,
        )
        if puzzles
        else say("stats-no-puzzles"),
        say("stats-rushes", **stats.rushes._asdict()) if stats.rushes else "",
        say("stats-bridges", crossed=stats.bridges_crossed, streak=stats.bridge_streak),
        *(
            say(
                "stats-duels",
                whom="computer" if computer else "people",
                wins=wins,
                draws=draws,
                losses=losses,
            )
            for computer, wins, draws, losses in stats.bridge_duels
        ),
    )
    recent = [Option(summary(say, row)[:100], str(row.id)) for row in stats.recent]
    files = []
    if plot:
        ratings = [round(value) for _, value in stats.history]
        facts = {"first": ratings[0], "last": ratings[-1], "low": min(ratings), "high": max(ratings)}
        files.append(Upload("rating.png", plot, say("stats-plot", **facts)))
    return Screen(text, [Menu(say("stats-recent"), Press("chess-open"), recent)] if recent else [], files)


def leaderboard_screen(say: Words, ranking: Leaderboard) -> Screen:
    board, page, pages, entries, own, recomputing, banned = ranking
    provisional = [it for it in entries if it.provisional]
    absent = "leaderboard-banned" if banned else "leaderboard-not-on"

    def row(entry: Ranked) -> str:
        value, place = (f"{entry.value}?", "–") if entry.provisional else (str(entry.value), entry.place)
        value = run_time(entry.value) if board == "bridge" else value
        facts = say(f"leaderboard-row-{board}", value=value, played=entry.played)
        return f"`{place:>2}` {mention(entry.user_id)} · {facts}"

    text = lines(
        say("leaderboard-title", board=board, page=page + 1, pages=pages),
        *(row(it) for it in entries if not it.provisional),
        say("leaderboard-provisional") if provisional else "",
        *map(row, provisional),
        say("leaderboard-how-to-rank", games=GAMES) if provisional and board == "chess" else "",
        "" if entries else say(f"leaderboard-empty-{board}"),
        say("leaderboard-own", row=row(own)) if own else say(absent) if entries or banned else "",
        say("leaderboard-recomputing") if recomputing else "",
    )
    others = [Button(say.word(it), Press("leaderboard", detail=it)) for it in BOARDS if it != board]
    return Screen(text, [pager(say, Press("leaderboard", detail=board), page, pages), others])
