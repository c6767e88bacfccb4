"""Settings: from the environment, then `.env`."""

import codecs
import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream
from platformdirs import user_data_path

from games.refusal import Refusal

NAMES = ("DISCORD_TOKEN", "DISCORD_GUILD_ID", "GAMBRIDGE_DB", "STOCKFISH_PATH", "LOG_LEVEL")
ENV_FILE = Path(".env")
# The start of a line that sets one of ours, also as a Unix or Windows shell would have it.
_OURS = re.compile(rf"(?i)[\s\ufeff\u200b]*(?:export\s+|set\s+|\$env:)?(?=({'|'.join(NAMES)})\b)")
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_WRAPPING = " \t\r\n\u00a0\u200b\"'“”‘’"


class InvalidGuildId(Refusal):
    pass


class InvalidLogLevel(Refusal):
    levels: tuple[str, ...]


class InvalidPath(Refusal):
    name: str


class BrokenEnvLine(Refusal):
    line: int
    name: str


class UnreadableEnvFile(Refusal):
    path: str
    reason: str


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    guild_id: int | None
    database: Path
    stockfish: str | None
    log_level: str


def load_settings(environment: Mapping[str, str] = os.environ, env_file: Path = ENV_FILE) -> Settings:
    from_file = _read(env_file)
    token, guild_id, database, stockfish, log_level = (
        environment.get(name, "").strip(_WRAPPING) or from_file.get(name, "").strip(_WRAPPING)
        for name in NAMES
    )
    # No error repeats the value, which might be a token in the wrong place.
    if guild_id and not re.fullmatch("[0-9]{1,19}", guild_id):
        raise InvalidGuildId
    if log_level and log_level.upper() not in _LOG_LEVELS:
        raise InvalidLogLevel(_LOG_LEVELS)
    default_database = user_data_path("gambridge", appauthor=False) / "gambridge.db"
    return Settings(
        token=re.sub(r"(?i)^bot\s+", "", token).strip(_WRAPPING),
        guild_id=int(guild_id) if guild_id else None,
        database=_path("GAMBRIDGE_DB", database).absolute() if database else default_database,
        stockfish=_program("STOCKFISH_PATH", stockfish) if stockfish else None,
        log_level=log_level.upper() or "INFO",
    )


def _program(name: str, text: str) -> str:
    """As in a shell, a bare name is looked for on the PATH, and anything with a folder in it is a file."""
    path = _path(name, text)
    return text if path.name == text else str(path.absolute())


def _path(name: str, text: str) -> Path:
    if "\ufffd" in text:  # a letter was lost in decoding, so this is not the file that was meant
        raise InvalidPath(name)
    try:
        os.fsencode(text)
        return Path(text).expanduser()
    except (UnicodeError, RuntimeError):
        raise InvalidPath(name) from None


def _read(path: Path) -> dict[str, str]:
    try:
        data = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise UnreadableEnvFile(str(path), error.strerror or "") from error
    values = {}
    # Line by line, so that an unclosed quote cannot take the token into a setting that is shown.
    # The NULs are from PowerShell's >>, which appends UTF-16 to any file.
    for number, line in enumerate(_decoded(data).replace("\0", "").splitlines(), 1):
        if ours := _OURS.match(line):
            name, value = ours[1].upper(), _value(line[ours.end() :])
            if value is None:
                raise BrokenEnvLine(number, name)
            values[name] = value
    return values


def _value(line: str) -> str | None:
    # dotenv would read the backslashes of a quoted Windows path as escapes.
    if re.match(r"""\w+\s*=\s*["']""", line):
        line = line.replace("\\", "\\\\")
    return next(parse_stream(io.StringIO(line))).value


def _decoded(data: bytes) -> str:
    """As Notepad or PowerShell may have saved it."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("mbcs" if os.name == "nt" else "cp949", errors="replace")
