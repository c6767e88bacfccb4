"""`gambridge puzzles fetch`: the Lichess database, imported as it arrives."""

import io
import sys
from functools import partial

from tqdm import tqdm

from bot.cli.maintenance import report_bad_row
from bot.cli.settings import Settings
from bot.connection.certificates import certificate_refusal
from bot.i18n.words import Words
from games.core.refusal import Refusal
from games.puzzles.download import LICHESS_URL, Download, NotDownloaded
from games.puzzles.importing import Counts, import_puzzles
from storage.db.database import open_database


class FetchLimitTooLow(Refusal):
    pass


async def fetch_puzzles(say: Words, settings: Settings, url: str | None, limit: int | None) -> None:
    if limit is not None and limit < 1:
        raise FetchLimitTooLow
    url, counts = url or LICHESS_URL, Counts()
    print(say("puzzles-fetching", url=url), file=sys.stderr)
    async with open_database(settings.database) as database:
        try:
            download = Download(url)
        except NotDownloaded as failure:
            raise certificate_refusal(failure) or failure from None
        bar = tqdm(total=limit, unit="") if limit else tqdm(total=download.size, unit="B", unit_scale=True)

        def advance() -> None:
            if not limit:
                bar.set_postfix_str(say("puzzles-so-far", count=counts.puzzles), refresh=False)
            bar.update((counts.puzzles if limit else download.received) - bar.n)

        file: io.BufferedReader = io.BufferedReader(download)
        try:
            with file, bar:
                await import_puzzles(database, file, partial(report_bad_row, say), advance, limit, counts)
        finally:
            if counts.puzzles:  # also what an interruption has kept
                print(say("puzzles-imported", added=counts.added, known=counts.known, bad=counts.bad))
