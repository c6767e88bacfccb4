import re
import sys
from pathlib import Path

import pytest

from bot.i18n.invocation import program
from bot.i18n.words import LANGUAGES

LOCALES = Path(__file__).parents[3] / "bot" / "i18n" / "locales"


@pytest.fixture
def started(tmp_path, monkeypatch):
    for name in ("clone/.venv/bin/gambridge", "clone/.venv/bin/python", "my bot/gambridge", "old/gambridge"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch(0o755)
    (tmp_path / "links").mkdir()
    for name in ("gambridge", "python"):
        (tmp_path / "links" / name).symlink_to(tmp_path / "clone/.venv/bin" / name)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "clone/.venv/bin/python"))

    def started(script, inside, path):
        monkeypatch.chdir(tmp_path / inside)
        monkeypatch.setenv("PATH", str(tmp_path / path))
        monkeypatch.setattr(sys, "argv", [str(tmp_path / script)])
        return program().replace(str(tmp_path), "/top")

    return started


@pytest.mark.parametrize(
    ("script", "inside", "path", "typed"),
    [
        ("clone/.venv/bin/gambridge", "clone", "none", ".venv/bin/gambridge"),
        ("clone/.venv/bin/gambridge", "clone", "old", ".venv/bin/gambridge"),
        ("clone/.venv/bin/gambridge", "clone", "clone/.venv/bin", "gambridge"),
        ("clone/.venv/bin/gambridge", "clone", "links", "gambridge"),
        ("clone/.venv/bin/gambridge", "clone/.venv/bin", "none", "./gambridge"),
        ("my bot/gambridge", "clone", "none", "'/top/my bot/gambridge'"),
        ("clone/bot/__main__.py", "clone", "clone/.venv/bin", "python -m bot"),
        ("clone/bot/__main__.py", "clone", "links", ".venv/bin/python -m bot"),
    ],
)
def test_it_is_named_as_the_shell_would_find_it(started, script, inside, path, typed):
    assert started(script, inside, path) == typed


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_assumes_the_path_or_shows_it_to_players(language):
    for file in (LOCALES / language).iterdir():
        text = re.sub(r"(?m)^#.*", "", file.read_text(encoding="utf-8"))
        assert not re.search("gambridge (run|play|check|backup|puzzles)", text), file.name
        assert "PROGRAM()" not in text or file.stem in ("hosting", "setup", "terminal"), file.name
