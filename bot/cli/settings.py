"""Settings: from the environment, then `.env`."""

import codecs
import io
import ipaddress
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream
from platformdirs import user_data_path

from bot.cli.web_address import WebAddress, read_web_address
from games.core.refusal import Refusal
from storage.backups import Backups
from storage.db import private_files

NAMES = (
    *("DISCORD_TOKEN", "DISCORD_GUILD_ID", "GAMBRIDGE_DB", "STOCKFISH_PATH", "LOG_LEVEL"),
    *("METRICS_PORT", "METRICS_HOST", "BACKUP_DIR", "BACKUP_DAYS"),
    *("WEB_URL", "WEB_PORT", "WEB_HOST"),
)
ENV_FILE = Path(".env")
# The start of a line that sets one of ours, also as a Unix or Windows shell would have it.
_OURS = re.compile(rf"(?i)[\s\ufeff\u200b]*(?:export\s+|set\s+|\$env:)?(?=({'|'.join(NAMES)})\b)")
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_LOOPBACK, _PORTS = "127.0.0.1", range(1, 65536)
_BACKUP_DAYS = 7
_UTF16_MARKS = codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE
_WRAPPING = " \t\r\n\u00a0\u200b\"'“”‘’"


class InvalidGuildId(Refusal):
    pass


class InvalidLogLevel(Refusal):
    levels: tuple[str, ...]


class InvalidMetricsPort(Refusal):
    pass


class InvalidMetricsHost(Refusal):
    pass


class InvalidWebPort(Refusal):
    pass


class InvalidWebHost(Refusal):
    pass


class InvalidBackupDays(Refusal):
    pass


class InvalidPath(Refusal):
    name: str


class BrokenEnvLine(Refusal):
    line: int
    name: str


class UnreadableEnvFile(Refusal):
    path: str
    reason: str


class UnwritableEnvFile(Refusal):
    path: str
    reason: str


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    guild_id: int | None
    database: Path
    stockfish: str | None
    log_level: str
    metrics_port: int | None = None
    metrics_host: str = _LOOPBACK
    backup_dir: Path | None = None
    backup_days: int = _BACKUP_DAYS
    web: WebAddress | None = None

    @property
    def backups(self) -> Backups:
        folder = self.backup_dir or self.database.parent / private_files.BACKUP_FOLDER
        return Backups(self.database, folder, self.backup_days)


def data_folder() -> Path:
    return user_data_path("gambridge", appauthor=False)


def load_settings(environment: Mapping[str, str] = os.environ, env_file: Path = ENV_FILE) -> Settings:
    from_file = _read(env_file)
    *values, web_url, web_port, web_host = (
        environment.get(name, "").strip(_WRAPPING) or from_file.get(name, "").strip(_WRAPPING)
        for name in NAMES
    )
    token, guild_id, database, stockfish, log_level, metrics_port, metrics_host, backup_dir, backup_days = (
        values
    )
    # No error repeats the value, which might be a token in the wrong place.
    if guild_id and not re.fullmatch("[0-9]{1,19}", guild_id):
        raise InvalidGuildId
    if log_level and log_level.upper() not in _LOG_LEVELS:
        raise InvalidLogLevel(_LOG_LEVELS)
    if backup_days and not re.fullmatch("[0-9]{1,3}", backup_days):
        raise InvalidBackupDays
    return Settings(
        token=clean_token(token),
        guild_id=int(guild_id) if guild_id else None,
        database=_path("GAMBRIDGE_DB", database).absolute() if database else data_folder() / "gambridge.db",
        stockfish=_program("STOCKFISH_PATH", stockfish) if stockfish else None,
        log_level=log_level.upper() or "INFO",
        metrics_port=_port(metrics_port, InvalidMetricsPort),
        metrics_host=_address(metrics_host, InvalidMetricsHost),
        backup_dir=_path("BACKUP_DIR", backup_dir).absolute() if backup_dir else None,
        backup_days=int(backup_days or _BACKUP_DAYS),
        web=_web(web_url, web_port, web_host) if web_url else None,
    )


def clean_token(pasted: str) -> str:
    return re.sub(r"(?i)^bot\s+", "", pasted.strip(_WRAPPING)).strip(_WRAPPING)


def save_token(token: str, env_file: Path = ENV_FILE) -> None:
    """Put it in the file, for its owner only, and keep every other line as it is."""
    target = env_file.resolve()
    try:
        lines = _lines_to_keep(target.read_bytes()) if target.exists() else []
        ours = [n for n, it in enumerate(lines) if (m := _OURS.match(it)) and m[1].upper() == "DISCORD_TOKEN"]
        lines = [line for number, line in enumerate(lines) if number not in ours]
        lines.insert(ours[0] if ours else len(lines), f"DISCORD_TOKEN={token}")
        private_files.write(
            target, "".join(line + os.linesep for line in lines).encode(errors="surrogateescape")
        )
    except OSError as error:
        raise UnwritableEnvFile(str(env_file.absolute()), error.strerror or "") from error


def _lines_to_keep(data: bytes) -> list[str]:
    if data.startswith(_UTF16_MARKS):
        data = _decoded(data).encode()
    return [line.decode(errors="surrogateescape") for line in data.replace(b"\0", b"").splitlines()]


def _web(url: str, port: str, host: str) -> WebAddress:
    return read_web_address(url, _address(host, InvalidWebHost), _port(port, InvalidWebPort))


def _port(text: str, refusal: type[Refusal]) -> int | None:
    if text and not (re.fullmatch("[0-9]{1,5}", text) and int(text) in _PORTS):
        raise refusal
    return int(text) if text else None


def _address(text: str, refusal: type[Refusal]) -> str:
    try:
        return _LOOPBACK if text in ("", "localhost") else str(ipaddress.ip_address(text))
    except ValueError:
        raise refusal from None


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
    if data.startswith(_UTF16_MARKS):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("mbcs" if os.name == "nt" else "cp949", errors="replace")
