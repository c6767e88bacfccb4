"""Recorded requests, and their check against a small description in the shape of Discord's."""

import aiohttp
import pytest

from tests.benchmarks.schema import Api, recorded, report
from tests.wire.conftest import HELLO
from tests.wire.recording import FOLDER_VARIABLE

ID = {"$ref": "#/components/schemas/SnowflakeType"}
MESSAGE = {"type": "object", "properties": {"content": {"type": "string", "maxLength": 5}, "id": ID}}
POST = {
    "parameters": [{"name": "wait", "in": "query", "schema": {"type": "boolean"}}],
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": {"anyOf": [{"type": "null"}, MESSAGE]}}},
    },
}
API = Api(
    {
        "components": {"schemas": {"SnowflakeType": {"type": "string", "pattern": "^[0-9]+$"}}},
        "paths": {
            "/channels/{id}/messages": {
                "parameters": [{"name": "id", "in": "path", "schema": ID}],
                "post": POST,
            }
        },
    }
)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"body": {"id": 5}, "query": {"wait": "1"}}, None),
        ({"body": {"content": "longer"}}, "body.content: breaks maxLength 5"),
        ({"body": {"content": 5}}, 'body.content: breaks type "string"'),
        ({"body": None}, "body: missing"),
        ({"query": {"wait": "yes"}}, 'query.wait: breaks type "boolean"'),
        ({"query": {"hurry": "1"}}, "query: unknown hurry"),
        ({"path": "/channels/None/messages"}, 'path.id: breaks pattern "^[0-9]+$"'),
        ({"method": "PUT"}, "no such route"),
    ],
)
def test_each_part_of_a_request_is_checked(change, problem):
    request = {"method": "POST", "path": "/channels/1/messages", "query": {}, "body": HELLO}
    assert API.check(request | change)[1] == ([problem] if problem else [])


async def test_only_a_bots_requests_count(discord, http, tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    messages = f"{discord.url}/api/v10/channels/{(await discord.channel()).id}/messages"
    await http.post(messages, json={"content": "longer"})
    assert not report(API, recorded(tmp_path))  # nothing was checked
    async with aiohttp.ClientSession() as bot:
        await bot.post(messages, json=HELLO)
        assert report(API, recorded(tmp_path))
        await bot.post(messages, json={"content": "longer"})
        assert not report(API, recorded(tmp_path))
