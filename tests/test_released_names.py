import subprocess

import pytest

pytest.importorskip("griffe", reason="needs the dev extra")

from tests.released_names import main

RELEASED = """
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple
from games.refusal import Refusal

__all__ = ["play"]
LIMIT = 1
_hidden = 1

def play(game, move, quiet=False): ...

class Row(NamedTuple):
    a: int
    b: int
    c: int = 0

@dataclass
class Setup:
    d: int
    e: int
    f: int = 0

class Clock:
    def stop(self, side): ...

class Blocked(Refusal):
    g: int
    h: int
"""
MOVED_PLAY = "def play(game, move, quiet=False): ..."
INHERITED = "class Base:\n    def stop(self{}): ...\nclass Clock(Base): ..."


@pytest.fixture
def check(tmp_path):
    """Releases a tiny package, and then checks it with one piece of text replaced."""
    package = tmp_path / "games"
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "refusal.py").write_text("class Refusal(Exception): ...")
    (package / "rules.py").write_text(RELEASED)
    git = ["git", "-C", tmp_path, "-c", "user.name=a", "-c", "user.email=a@b", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Release"]):
        subprocess.run([*git, *command], check=True)

    def check(old, new, release="HEAD"):
        assert old in RELEASED
        (package / "rules.py").write_text(RELEASED.replace(old, new))
        (package / "moved.py").write_text(MOVED_PLAY)
        (package / "narrowed.py").write_text("def play(game): ...")
        main(tmp_path, [release], ["games"])

    return check


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("LIMIT = 1", "", "LIMIT.*removed"),
        ("def play", "def act", "play.*removed"),
        (", quiet=False", "", r"play\(quiet\).*removed"),
        ("game, move", "move, game", r"play\(game\).*moved"),
        ("quiet=False", "quiet=False, *, clock", r"play\(clock\).*required"),
        ("a: int\n    b: int", "b: int\n    a: int", r"Row.*\(a\).*moved"),
        ("c: int = 0", "c: int", r"Row.*\(c\).*required"),
        ("c: int = 0", "z: int\n    c: int = 0", r"Row.*\(z\).*required"),
        ("d: int\n    e: int", "e: int\n    d: int", r"Setup.*\(d\).*moved"),
        ("f: int = 0", "f: int", r"Setup.*\(f\).*required"),
        ("f: int = 0", "z: int\n    f: int = 0", r"Setup.*\(z\).*required"),
        ("g: int\n    h: int", "h: int\n    g: int", r"Blocked.*\(g\).*moved"),
        ("h: int", "h: int\n    z: int", r"Blocked.*\(z\).*required"),
        (MOVED_PLAY, "from games.narrowed import play", r"play\(move\).*removed"),
        ("class Clock:\n    def stop(self, side): ...", INHERITED.format(""), r"stop\(side\).*removed"),
        (MOVED_PLAY, "from games.nowhere import play", "play.*removed"),
        (MOVED_PLAY, "if TYPE_CHECKING:\n    from games.moved import play", "play.*removed"),
    ],
)
def test_a_break_fails_and_is_named(check, old, new, said):
    with pytest.raises(SystemExit, match=said):
        check(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("LIMIT = 1", "LIMIT = 2"),
        ("_hidden = 1", ""),
        ("quiet=False", "quiet=False, clock=None"),
        ("c: int = 0", "c: int = 0\n    z: int = 0"),
        ("f: int = 0", "f: int = 0\n    z: int = 0"),
        ("h: int", "h: int\n    z: int = 0"),
        (MOVED_PLAY, "from games.moved import play"),
        ("class Clock:\n    def stop(self, side): ...", INHERITED.format(", side")),
    ],
)
def test_a_compatible_change_passes(check, capsys, old, new):
    check(old, new)
    assert "is kept" in capsys.readouterr().out


def test_a_release_that_the_clone_lacks_fails(check):
    with pytest.raises(SystemExit, match="0123abc cannot be read from this clone"):
        check("", "", release="0123abc")
