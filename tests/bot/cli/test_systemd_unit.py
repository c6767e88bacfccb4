import re
import shlex
import shutil
import subprocess
from itertools import accumulate
from pathlib import Path

import pytest

from bot.cli.main import main

UNIT = Path(__file__).parents[3] / "docs" / "gambridge.service"
DAY, LOGINS_A_DAY = 86400, 1000

needs_shell = pytest.mark.skipif(not Path("/bin/sh").exists(), reason="needs /bin/sh")


def setting(name):
    (value,) = re.findall(rf"(?m)^{name}=(.*)$", UNIT.read_text())
    return value


def pause(restarts):
    """Run the unit's own script, with a systemctl that gives this count and a sleep that only tells."""
    shell, flag, script = shlex.split(setting("ExecStartPre").removeprefix("-"))
    stand_ins = f'systemctl() {{ {restarts}; }}; sleep() {{ echo "$1"; }}; '
    return int(subprocess.check_output([shell, flag, stand_ins + script.replace("$$", "$")]))


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_has_nothing_to_say_about_the_unit():
    done = subprocess.run(["systemd-analyze", "verify", UNIT], capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


@needs_shell
def test_the_pause_doubles_up_to_a_ceiling_that_fits_the_start_timeout():
    pauses = [pause(f"echo {count}") for count in (*range(11), 64, 2**32 - 1)]
    assert pauses == [0, 1, 3, 7, 15, 31, 63, 127, 255, 511, 511, 511, 511]
    assert max(pauses) < int(setting("TimeoutStartSec"))


@needs_shell
def test_a_day_of_crashes_stays_far_below_the_login_limit():
    gaps = (int(setting("RestartSec")) + pause(f"echo {count}") for count in range(1, LOGINS_A_DAY))
    assert next(starts for starts, time in enumerate(accumulate(gaps), 1) if time > DAY) == 175


@needs_shell
@pytest.mark.parametrize("answer", ["false", "echo '[not set]'"])
def test_an_unknown_count_also_stays_below_the_limit(answer):
    assert DAY / (pause(answer) + int(setting("RestartSec"))) < LOGINS_A_DAY


def test_systemd_is_left_no_variable_of_the_script_to_expand():
    assert "$" not in setting("ExecStartPre").replace("$$", "")


def test_a_missing_token_is_not_restarted(monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    assert main(["run"]) == int(setting("RestartPreventExitStatus"))
    assert "DISCORD_TOKEN" in capsys.readouterr().err
