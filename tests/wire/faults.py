"""The ways a request can fail, and failures that a test orders."""

import math
from collections.abc import Iterable
from fnmatch import fnmatch
from typing import NamedTuple

FOREVER = math.inf


class ClientRefused(Exception):
    """A person could not have done this in the Discord client."""


class ApiError(Exception):
    """An error answer to the bot: ApiError(http_status, json_code, text)."""


class RateLimited(ApiError):
    def __init__(self, retry_after: float) -> None:
        super().__init__(429, 0, "You are being rate limited.")
        self.retry_after = retry_after


class Fault(NamedTuple):
    """Answers `error` to the next `times` requests that match a pattern such as "POST */callback"."""

    pattern: str
    error: ApiError
    times: float = 1


def raise_ordered(faults: list[Fault], request: str) -> None:
    for index, entry in enumerate(faults):
        pattern, error, times = Fault(*entry)  # a plain (pattern, error) pair will do
        if fnmatch(request, pattern):
            faults[index : index + 1] = [Fault(pattern, error, times - 1)] if times > 1 else []
            raise error.with_traceback(None)


def check_form(problems: Iterable[str]) -> None:
    if text := "; ".join(problems):
        raise ApiError(400, 50035, f"Invalid Form Body: {text}")
