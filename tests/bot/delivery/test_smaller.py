import asyncio
import threading
import tomllib
from pathlib import Path

import discord
from packaging.requirements import Requirement

from bot.connection.registration import command_specs
from storage import personal_data
from tests.bot.club import ANN, BOB

ROOT = Path(__file__).parents[3]


async def test_a_long_export_holds_up_no_other_read(club, monkeypatch):
    begun, may_end = threading.Event(), threading.Event()

    def collect(tx, user_id):
        begun.set()
        return {"ended in time": may_end.wait(10)}

    await club.duel("e4")
    monkeypatch.setattr(personal_data, "collect", collect)
    export = asyncio.create_task(club.services.privacy.export(ANN.id))
    await club.until(begun.is_set)
    assert "1. e4" in (await club.do(BOB, "chess board")).content
    may_end.set()
    assert await export == {"ended in time": True}


async def test_a_translation_that_equals_the_default_registers_nothing_anew(club):
    def nodes(parents):
        for node in parents:
            yield node
            yield from nodes([*node.get("options", ()), *node.get("choices", ())])

    assert any(it["name_localizations"]["ko"] == it["name"] for it in nodes(command_specs(club.client.tree)))
    await club.restart()
    assert len([it for it in club.requests if it.startswith("PUT")]) == 1


def test_only_the_minor_release_of_discord_py_whose_private_parts_are_tested_is_allowed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    (allowed,) = [it.specifier for it in map(Requirement, project["dependencies"]) if it.name == "discord.py"]
    major, minor = discord.version_info[:2]
    assert discord.__version__ in allowed
    assert f"{major}.{minor + 1}" not in allowed
