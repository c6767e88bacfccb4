"""An empty database of today's format. Copying one is much quicker than running every migration."""

import tempfile
from functools import cache
from pathlib import Path

from storage.db.schema import prepare


def blank_if_missing(path):
    if not path.exists():
        path.write_bytes(_blank())


@cache
def _blank():
    with tempfile.TemporaryDirectory() as folder:
        prepare(path := Path(folder) / "blank.db")
        return path.read_bytes()
