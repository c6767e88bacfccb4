"""How whoever started this program can start it again."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

_NAME = "gambridge"


def program() -> str:
    """`gambridge` only where the shell would find this very copy under that name."""
    started = Path(sys.argv[0])
    return _typed(started) if started.stem == _NAME else f"{_typed(Path(sys.executable))} -m bot"


def _typed(path: Path) -> str:
    path, here = path.absolute(), Path.cwd()
    found = shutil.which(path.name)
    if found and _identity(Path(found)) == _identity(path):
        return path.name.removesuffix(".exe")
    text = str(path)
    if path.is_relative_to(here):
        text = f".{os.sep}{path.name}" if path.parent == here else str(path.relative_to(here))
    return subprocess.list2cmdline([text]) if sys.platform == "win32" else shlex.quote(text)


def _identity(path: Path) -> Path:
    """pipx links to its script. But a Python that links to another has packages of its own."""
    return (path.resolve() if path.stem == _NAME else path.absolute()).with_suffix("")
