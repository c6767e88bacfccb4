"""Settings: from the environment, then `.env`."""

import codecs
import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path

from games.refusal import Refusal

NAMES = ("DISCORD_TOKEN", "DISCORD_GUILD_ID", "GAMBRIDGE_DB", "STOCKFISH_PATH", "LOG_LEVEL")
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_WRAPPING = " \t\r\n\u00a0\u200b\"'“”‘’"


class InvalidGuildId(Refusal):
    pass


class InvalidLogLevel(Refusal):
    levels: tuple[str, ...]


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


def load_settings(environment: Mapping[str, str] = os.environ, env_file: Path = Path(".env")) -> Settings:
    from_file = _read(env_file)
    token, guild_id, database, stockfish, log_level = (
        environment.get(name, "").strip(_WRAPPING) or from_file.get(name, "").strip(_WRAPPING)
        for name in NAMES
    )
    # Neither error repeats the value, which might be a token in the wrong place.
    if guild_id and not re.fullmatch("[0-9]{1,19}", guild_id):
        raise InvalidGuildId
    if log_level and log_level.upper() not in _LOG_LEVELS:
        raise InvalidLogLevel(_LOG_LEVELS)
    default_database = user_data_path("gambridge", appauthor=False) / "gambridge.db"
    return Settings(
        token=re.sub(r"(?i)^bot\s+", "", token).strip(_WRAPPING),
        guild_id=int(guild_id) if guild_id else None,
        database=Path(database).expanduser().absolute() if database else default_database,
        stockfish=str(Path(stockfish).expanduser()) if stockfish else None,
        log_level=log_level.upper() or "INFO",
    )


def _read(path: Path) -> dict[str, str]:
    try:
        data = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise UnreadableEnvFile(str(path), error.strerror or "") from error
    # dotenv would read the \n and \t of a quoted Windows path as escapes.
    text = re.sub(r'(?m)=[ \t]*".*"', lambda quoted: quoted[0].replace("\\", "\\\\"), _decoded(data))
    values = dotenv_values(stream=io.StringIO(text), interpolate=False)
    return {name: value or "" for name, value in values.items()}


def _decoded(data: bytes) -> str:
    """As Notepad or PowerShell may have saved it."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("mbcs" if os.name == "nt" else "cp949", errors="replace")
