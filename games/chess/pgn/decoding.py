"""From a file's bytes to its text. PGN has no way to name its encoding."""

import codecs
import html
import re
from contextlib import suppress

from games.chess.pgn.refusals import PgnNotText

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_BINARY = re.compile(r"[\x00-\x08]")
# The marks of joined files, zero-width spaces, and a terminal's colours.
_INVISIBLE = re.compile(r"[\ufeff\u200b]|\x1b\[[\d;]*+m")
_LINE_END = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_ENTITIES = re.compile(r"\[\w++\s&(?:quot|#34);|&nbsp;")
_MARKDOWN_ESCAPES = re.compile(r"\\\[\w++\s\"|(?<!\S)1\\\.")
_FOREIGN = re.compile(r"[^\x00-\x7f]")
_INSIDE_LATIN_WORD = re.compile(r"(?<=[A-Za-z])[^\x00-\x7f](?=[A-Za-z])")
_SAMPLE = 2000
# The second byte of a character in these may be a brace or a backslash, so a wrong reading breaks a game.
# Each has what its text almost always holds, and accented Latin seldom: kana, or two everyday ideographs.
_DOUBLE_BYTE = {
    "cp932": re.compile(
        rb"(?<![\x80-\xff])(?:[\x81-\x83\x8d\x8f\x90][@-\xfc]|(?:[\x81-\x98][@-\xfc]){2}|[\x81-\x9f]\}\})"
    ),
    "cp950": re.compile(rb"(?:[\xa4-\xc6][@-~\xa1-\xfe]){2}"),
}


def text_of(data: bytes | str) -> str:
    """The text, with every line end as a newline."""
    text = data if isinstance(data, str) else _decoded(data)
    text = _INVISIBLE.sub("", text).rstrip("\x00\x1a")  # DOS ended a file with Ctrl-Z
    if _BINARY.search(text):
        raise PgnNotText()
    if _ENTITIES.search(text):  # the source of a web page
        text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)
    if _MARKDOWN_ESCAPES.search(text):
        text = re.sub(r"\\(?=[][().*#+!_{}-])", "", text)
    return _LINE_END.sub("\n", text).strip()


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) // 4:  # UTF-16 with no mark: ASCII leaves every other byte zero
        return data.decode("utf-16-be" if even > odd else "utf-16-le", errors="replace")
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8")
    with suppress(UnicodeDecodeError):
        if _looks_korean(text := data.decode("cp949")):
            return text
    for encoding, sign in _DOUBLE_BYTE.items():
        with suppress(UnicodeDecodeError):
            if sign.search(data):
                return data.decode(encoding)
    with suppress(UnicodeDecodeError):
        return data.decode("cp1252")  # Latin-1 as Windows extends it, with curly quotes and dashes
    return data.decode("latin-1")


def _looks_korean(text: str) -> bool:
    """Accented Latin can decode as CP949 too, but to rare characters, or to one in the midst of a word."""
    foreign = _FOREIGN.findall(_INSIDE_LATIN_WORD.sub("", text))[:_SAMPLE]
    pairs = [character.encode("cp949") for character in foreign]
    # Rows A1 to A4 hold punctuation and jamo, and B0 to C8 the 2,350 syllables in everyday use.
    everyday = sum(cell >= 0xA1 and (0xA1 <= row <= 0xA4 or 0xB0 <= row <= 0xC8) for row, cell in pairs)
    return 2 * everyday >= len(pairs) > 0
