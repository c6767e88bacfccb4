import re
from pathlib import Path

import pytest

from bot.cli.settings import (
    NAMES,
    BrokenEnvLine,
    InvalidGuildId,
    InvalidLogLevel,
    InvalidMetricsHost,
    InvalidMetricsPort,
    InvalidPath,
    Settings,
    UnwritableEnvFile,
    load_settings,
    save_token,
)

ROOT = Path(__file__).parents[3]
TOKEN = "not.a-real_token"
CLEAN = f"""# 설정
DISCORD_TOKEN={TOKEN}
DISCORD_GUILD_ID=123
GAMBRIDGE_DB=/srv/내 게임/games.db
STOCKFISH_PATH=fish
LOG_LEVEL=debug
"""
EXPECTED = Settings(TOKEN, 123, Path("/srv/내 게임/games.db").absolute(), "fish", "DEBUG")


@pytest.fixture
def load(tmp_path):
    def load(content, **environment):
        (tmp_path / ".env").write_bytes(content.encode() if isinstance(content, str) else content)
        return load_settings(environment, tmp_path / ".env")

    return load


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be"), ("", "cp949")],
)
def test_any_encoding_and_line_end(load, mark, encoding, end):
    assert load((mark + CLEAN.replace("\n", end)).encode(encoding)) == EXPECTED


@pytest.mark.parametrize(
    "form",
    [
        '{}="{}"',
        "{}='{}'",
        "{}=“{}”",
        "  {} = {}\t ",
        '{} = " {} "  # a note',
        "{}={} # a note",
        "{}=\u00a0{}\u200b",
        "export {}={}",
        "set {}={}",
        '$env:{} = "{}"',
    ],
)
def test_any_way_of_writing_a_line(load, form):
    assert load("\n".join(form.format(*line.split("=")) for line in CLEAN.splitlines()[1:])) == EXPECTED


@pytest.mark.parametrize("pasted", ["Bot {}", '"Bot {}"', "bot  {}", 'Bot "{}"'])
def test_a_pasted_prefix_is_dropped(load, pasted):
    assert load(f"DISCORD_TOKEN={pasted.format(TOKEN)}").token == TOKEN
    assert load("", DISCORD_TOKEN=pasted.format(TOKEN)).token == TOKEN


@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize("path", [r"C:\new\table\bot\fish.exe", r"\\server\share\$HOME\${x}", "C:\\fish\\"])
def test_backslashes_and_dollars_are_literal(load, path, quote):
    assert load(f"STOCKFISH_PATH={quote}{path}{quote}\r\n").stockfish == str(Path(path))


@pytest.mark.parametrize("path", ["./stockfish", "engines/stockfish", "./engines/fish", "../stockfish"])
def test_a_relative_program_is_a_file_and_not_a_name_on_the_path(load, path):
    assert load(f"STOCKFISH_PATH={path}").stockfish == str(Path.cwd() / path)
    assert load("", STOCKFISH_PATH=path).stockfish == str(Path.cwd() / path)


def test_a_line_appended_by_powershell_to_the_example(load):
    appended = f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16-le")
    assert load((ROOT / ".env.example").read_bytes() + appended).token == TOKEN


def test_the_environment_wins_unless_it_is_empty(load):
    settings = load(CLEAN, LOG_LEVEL="error", DISCORD_TOKEN="")
    assert (settings.log_level, settings.token) == ("ERROR", TOKEN)


def test_other_programs_lines_are_ignored(load):
    assert load(f'KEY="unclosed\n{CLEAN}LOG_LEVEL_OTHER=x\n# LOG_LEVEL=x\nwords\n') == EXPECTED


def test_a_home_folder_is_expanded(load):
    assert load("GAMBRIDGE_DB=~/games.db").database == Path.home() / "games.db"


@pytest.mark.parametrize(
    ("content", "refusal", "facts"),
    [
        (f"DISCORD_GUILD_ID={TOKEN}", InvalidGuildId, ()),
        ("DISCORD_GUILD_ID=1.2E+17", InvalidGuildId, ()),
        (f"LOG_LEVEL={TOKEN}", InvalidLogLevel, (("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"),)),
        (f"\nDISCORD_TOKEN: {TOKEN}", BrokenEnvLine, (2, "DISCORD_TOKEN")),
        (f'GAMBRIDGE_DB="games.db\nDISCORD_TOKEN={TOKEN}"', BrokenEnvLine, (1, "GAMBRIDGE_DB")),
        *((f"METRICS_PORT={it}", InvalidMetricsPort, ()) for it in (0, 65536, -1, "80.5", "８０", TOKEN)),
        *((f"METRICS_HOST={it}", InvalidMetricsHost, ()) for it in ("127.0.0.1:9108", TOKEN)),
        ("STOCKFISH_PATH=~no-such-user/fish", InvalidPath, ("STOCKFISH_PATH",)),
        (b"GAMBRIDGE_DB=caf\xe9.db", InvalidPath, ("GAMBRIDGE_DB",)),
    ],
)
def test_a_wrong_setting_is_named_without_its_value(load, content, refusal, facts):
    with pytest.raises(refusal) as caught:
        load(content)
    assert tuple(caught.value.facts.values()) == facts


def test_printing_the_settings_hides_the_token(load):
    assert TOKEN not in repr(load(CLEAN))


def test_the_example_changes_no_default(tmp_path):
    defaults = load_settings({}, tmp_path / "missing")
    assert load_settings({}, ROOT / ".env.example") == defaults
    assert (defaults.token, defaults.guild_id, defaults.stockfish) == ("", None, None)
    assert (defaults.database.name, defaults.log_level) == ("gambridge.db", "INFO")


@pytest.mark.parametrize(
    ("file", "pattern"), [(".env.example", r"(?m)^(\w+)="), ("docs/hosting.md", r"(?m)^\| `([A-Z_]+)` \|")]
)
def test_every_setting_is_documented(file, pattern):
    assert tuple(re.findall(pattern, (ROOT / file).read_text(encoding="utf-8"))) == NAMES


def test_metrics_are_off_without_a_port_and_on_loopback_without_a_host(load):
    assert load("METRICS_HOST=0.0.0.0").metrics_port is None
    assert (load("METRICS_PORT=9108").metrics_port, load("").metrics_host) == (9108, "127.0.0.1")
    assert [load(f"METRICS_HOST={it}").metrics_host for it in ("localhost", "::")] == ["127.0.0.1", "::"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("before", ["DISCORD_TOKEN=\r\n", "set discord_token=\nDISCORD_TOKEN=\n", ""])
def test_a_saved_token_is_private_and_leaves_the_other_lines(tmp_path, encoding, before):
    file, others = tmp_path / ".env", CLEAN.replace(f"DISCORD_TOKEN={TOKEN}\n", "") + "OTHER=값"
    file.write_bytes((before + others).encode(encoding))
    file.chmod(0o644)
    save_token(TOKEN, file)
    assert load_settings({}, file) == EXPECTED
    saved = file.read_text("cp949" if encoding == "cp949" else "utf-8-sig")
    assert saved.replace(f"DISCORD_TOKEN={TOKEN}\n", "") == f"{others}\n"
    assert (file.stat().st_mode & 0o777, list(tmp_path.iterdir())) == (0o600, [file])


def test_a_token_is_saved_where_a_link_leads(tmp_path):
    (tmp_path / ".env").symlink_to("secrets")
    save_token(TOKEN, tmp_path / ".env")
    assert (tmp_path / "secrets").read_text() == f"DISCORD_TOKEN={TOKEN}\n"


def test_a_token_that_cannot_be_saved_is_said_so(tmp_path):
    (tmp_path / ".env").mkdir()
    with pytest.raises(UnwritableEnvFile):
        save_token(TOKEN, tmp_path / ".env")
