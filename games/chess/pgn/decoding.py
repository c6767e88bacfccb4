"""From a file's bytes to its text. PGN has no way to name its encoding."""

import html
import re

from games.chess.pgn.refusals import PgnNotText
from games.core.encoding import encoding_of

_BINARY = re.compile(r"[\x00-\x08]")
_COLOURS = r"\x1b\[[\d;]*+m"  # a terminal's
_INVISIBLE = re.compile(
    rf"[\ufeff\u200b]|{_COLOURS}"
)  # with the marks of joined files, and zero-width spaces
_LINE_END = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_ENTITIES = re.compile(r"\[\w++\s&(?:quot|#34);|&nbsp;")
_MARKDOWN_ESCAPES = re.compile(r"\\\[\w++\s\"|(?<!\S)1\\\.")


def text_of(data: bytes | str) -> str:
    """The text, with every line end as a newline."""
    text = data if isinstance(data, str) else _decoded(re.sub(_COLOURS.encode(), b"", data))
    text = _INVISIBLE.sub("", text).rstrip("\x00\x1a")  # DOS ended a file with Ctrl-Z
    if _BINARY.search(text):
        raise PgnNotText()
    if _ENTITIES.search(text):  # the source of a web page
        text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)
    if _MARKDOWN_ESCAPES.search(text):
        text = re.sub(r"\\(?=[][().*#+!_{}-])", "", text)
    return _LINE_END.sub("\n", text).strip()


def _decoded(data: bytes) -> str:
    if not (encoding := encoding_of(data)):
        raise PgnNotText()
    return data.decode(encoding, errors="replace")
