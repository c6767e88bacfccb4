"""How `pytest` spreads the suite over processes. `-n0` runs it in one."""

import compileall
import gc
import os
from pathlib import Path

import pytest

_PER_CORE = 2  # many tests wait rather than compute
_MOST = 8
_WAITING_ENDS_AT = 0.7  # of the suite, so that no long test is left for its end


@pytest.hookimpl(tryfirst=True)  # the first answer counts
def pytest_xdist_auto_num_workers(config):
    """None for a single file, which is often over before workers would have started."""
    if len(config.args) == 1 and not Path(config.invocation_params.dir, config.args[0]).is_dir():
        return 0
    return min(_PER_CORE * (os.cpu_count() or 1), _MOST)


def pytest_xdist_setupnodes(config):
    """Where Python may not write bytecode, each program that a test starts would compile it all."""
    for package in ("bot", "games", "storage"):
        compileall.compile_dir(config.rootpath / package, quiet=2)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is collected lives to the end, and the garbage collector would walk it again and again."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.hookimpl(tryfirst=True)  # xdist reads the marks in the same hook
def pytest_collection_modifyitems(config, items):
    """Tests that share a module's running bot stay together, and in their order."""
    for item in items:
        if "_module_host" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
    if hasattr(config, "workerinput"):
        items[:] = _mixed(items)


def _mixed(items):
    """Tests of the real process mostly wait. Spread among the others, they leave no core idle."""
    waiting = [it for it in items if it.path.parent.name == "process"]
    working = [it for it in items if it.path.parent.name != "process"]
    places = {it: place / len(waiting) * _WAITING_ENDS_AT for place, it in enumerate(waiting)}
    places |= {it: place / len(working) for place, it in enumerate(working)}
    return sorted(items, key=places.get)
