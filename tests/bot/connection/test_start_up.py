"""Registering the commands as the application's settings allow, and naming why a start fails."""

import asyncio
import shutil
import ssl
import sys
from dataclasses import replace

import discord
import pytest

from bot.cli.fetch_puzzles import fetch_puzzles
from bot.cli.settings import load_settings
from bot.connection.certificates import CertificateNotTrusted, CertificateOutOfDate
from bot.connection.login import failures_as_refusals, visiting
from bot.connection.registration import Leftovers
from bot.i18n.words import words
from bot.text.errors import explain
from games.core.refusal import Refusal
from tests.bot.club import ANN, is_error
from tests.wire import FOREVER, GUILD_ID, ApiError, Fault, RateLimited


def registrations(club):
    return sum(it.startswith("PUT /applications") for it in club.requests)


async def test_an_entry_point_is_kept_and_is_no_reason_to_register_again(club):
    launch = club.enable_activities()
    launch["default_member_permissions"] = "0"
    await club.restart()
    assert registrations(club) == 1
    del club.commands["global"][0]
    await club.restart()
    assert (registrations(club), club.commands["global"][-1]) == (2, launch)


async def test_removing_commands_left_over_keeps_the_entry_point(club):
    launch, leftovers = club.enable_activities(), Leftovers(club.client, GUILD_ID)
    for _ in range(2):
        await leftovers._remove(None)
    assert (registrations(club), club.commands["global"]) == (2, [launch])


@pytest.mark.parametrize(
    ("config", "types", "contexts", "has_tournaments"),
    [
        ({"0": {}}, [0], [0, 1], True),
        ({}, [0], [0, 1], True),
        ({"1": {}}, [1], [0, 1, 2], False),
        ({"0": {}, "1": {}}, [0, 1], [0, 1, 2], True),
    ],
)
async def test_commands_follow_the_install_types(club, config, types, contexts, has_tournaments):
    club.portal["integration_types_config"] = config
    await club.restart()
    held, before = {it["name"]: it for it in club.commands["global"]}, registrations(club)
    assert (held["chess"]["integration_types"], held["chess"]["contexts"]) == (types, contexts)
    assert ("tournament" in held) == has_tournaments
    club.install(ANN)
    await club.restart()
    assert (registrations(club), is_error(await club.do(ANN, "chess start"))) == (before, False)


@pytest.mark.parametrize(
    ("pattern", "error", "said", "passing"),
    [
        ("PUT */commands", ApiError(400, 50035, "Invalid Form Body"), "commands: 400 Bad Request", False),
        ("PUT */commands", ApiError(403, 20012, "Not authorized"), "refused the bot's commands", False),
        ("PUT */commands", ApiError(400, 30034, "Too many creates"), "again in 1440 min", True),
        ("PUT */commands", RateLimited(3600), "again in 60 min", True),
        ("GET /users/@me", ApiError(429, 0, "Banned by Cloudflare"), "rate-limiting", True),
        ("GET /users/@me", ApiError(503, 0, "Unavailable"), "trouble of its own", True),
        ("GET /oauth2/*", ApiError(403, 40002, "Verify your account"), "Verify your account", False),
        ("GET /users/@me", ApiError(403, 0, "Blocked by the firewall"), "Check the network", True),
    ],
)
async def test_each_answer_is_given_its_own_cause(club, pattern, error, said, passing):
    club.commands.clear()
    club.faults.append(Fault(pattern, error, FOREVER))
    with pytest.raises(Refusal) as raised, failures_as_refusals("a.b.c"):
        await club.restart()
    text = explain(words("en"), raised.value)
    assert (said in text, getattr(raised.value, "passing", False)) == (True, passing), text
    assert ("network" in text) == ("network" in said)
    club.rejected.clear()


@pytest.fixture
async def untrusted(tmp_path):
    """The address of a loopback server whose certificate nobody has signed."""
    if not shutil.which("openssl"):
        pytest.skip("no openssl")
    pem, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    kind = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-subj", "/CN=test"]
    files = ["-out", pem, "-keyout", key]
    await (await asyncio.create_subprocess_exec("openssl", "req", "-x509", "-nodes", *kind, *files)).wait()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem, key)
    async with await asyncio.start_server(lambda _, it: it.close(), "127.0.0.1", 0, ssl=context) as server:
        yield f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}"


async def test_a_missing_certificate_store_is_not_blamed_on_the_network(untrusted, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", untrusted)
    with pytest.raises(CertificateNotTrusted) as raised:
        async with visiting("a.b.c"):
            pass
    assert (raised.value.system, hasattr(raised.value, "passing")) == (sys.platform, False)
    for language in ("en", "ko"):
        text = explain(words(language), replace(raised.value, system="darwin"))
        assert ("Install Certificates.command" in text, "signed certificate" in text) == (True, True)


async def test_nor_is_it_when_puzzles_are_fetched(untrusted, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    settings = load_settings({"GAMBRIDGE_DB": str(tmp_path / "games.db")}, tmp_path / ".env")
    with pytest.raises(CertificateNotTrusted):
        await asyncio.to_thread(asyncio.run, fetch_puzzles(words("en"), settings, untrusted, None))


def test_a_certificate_that_is_not_yet_valid_points_to_the_clock():
    error = ssl.SSLCertVerificationError()
    error.verify_code, error.verify_message = 9, "certificate is not yet valid"
    with pytest.raises(CertificateOutOfDate) as raised, failures_as_refusals("a.b.c"):
        raise error
    assert (raised.value.passing, "clock" in explain(words("en"), raised.value)) == (True, True)
