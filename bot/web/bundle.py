"""The page's files, which the build puts in `static/`."""

import gzip
import hashlib
import mimetypes
from pathlib import Path
from typing import NamedTuple

import orjson

from bot.i18n.words import LANGUAGES, words
from games.core.refusal import Refusal

FOLDER = Path(__file__).with_name("static")
INDEX = "/static/index.html"
_TYPES = mimetypes.MimeTypes()  # without the machine's own list: Windows may call a script text/plain


class BoardNotBuilt(Refusal):
    pass


class Asset(NamedTuple):
    type: str
    body: bytes
    gzipped: bytes
    etag: str


def require_bundle() -> None:
    if not (FOLDER / "index.html").is_file():
        raise BoardNotBuilt


def assets() -> dict[str, Asset]:
    """By path. They are few and small, so all are kept in memory, and no request names a file."""
    require_bundle()
    files = {f"/static/{it.name}": it.read_bytes() for it in FOLDER.iterdir() if it.is_file()}
    files |= {f"/words/{it}.json": orjson.dumps(words(it).templates("page-")) for it in LANGUAGES}
    return {path: _asset(path, body) for path, body in files.items()}


def _asset(path: str, body: bytes) -> Asset:
    kind = _TYPES.guess_type(path)[0] or "application/octet-stream"
    return Asset(kind, body, gzip.compress(body), hashlib.sha256(body).hexdigest()[:16])
