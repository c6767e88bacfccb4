"""Bundle the browser board into bot/web/static, with the machine's npm.

Gambridge runs without the board, so an install goes on where it cannot be built. `gambridge check` says so.
"""

import shutil
import subprocess
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageBuild(BuildHookInterface):
    def initialize(self, version, build_data):
        web = Path(self.root, "bot", "web")
        shutil.rmtree(web / "static", ignore_errors=True)  # an older page would not fit this server
        if (npm := shutil.which("npm")) is None:
            self.app.display_warning("There is no npm, so the browser board is left out.")
            return
        try:
            subprocess.run([npm, "ci", "--omit=dev"], cwd=web / "page", check=True)
            subprocess.run([npm, "run", "build"], cwd=web / "page", check=True)
        except subprocess.CalledProcessError as error:
            self.app.display_warning(f"The browser board is left out: {error}")
