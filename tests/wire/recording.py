"""Writes down every request, for tests.benchmarks.schema, if a variable names a folder to write in."""

import json
import os
from pathlib import Path
from typing import Any

from aiohttp import web

FOLDER_VARIABLE = "GAMBRIDGE_RECORD_REQUESTS"
NOT_A_BOT = "X-Not-A-Bot"  # a header of the stand-in's own tests, which send wrong requests on purpose


def record(request: web.Request, body: Any) -> None:
    if not (folder := os.environ.get(FOLDER_VARIABLE)):
        return
    entry = {
        "method": request.method,
        "path": "/" + request.match_info["path"],
        "query": dict(request.query),
        "body": body,
        "from_bot": NOT_A_BOT not in request.headers,
        "test": os.environ.get("PYTEST_CURRENT_TEST", ""),
    }
    with (Path(folder) / f"{os.getpid()}.jsonl").open("a", encoding="utf-8") as file:
        file.write(json.dumps(entry) + "\n")
