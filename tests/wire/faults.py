"""The ways a request can fail, and failures that a test orders."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from random import Random
from typing import Literal, NamedTuple

FOREVER = math.inf


class ClientRefused(Exception):
    """A person could not have done this in the Discord client."""


class ApiError(Exception):
    """An error answer to the bot: ApiError(http_status, json_code, text)."""


class RateLimited(ApiError):
    def __init__(self, retry_after: float, scope: Literal["user", "global", "shared"] = "user") -> None:
        super().__init__(429, 0, "You are being rate limited.")
        self.retry_after, self.scope = retry_after, scope


class Cut(Exception):
    """The connection closes with no answer."""


@dataclass(frozen=True)
class Hang:
    """The request stalls for so long, or until `Discord.release()`, and then goes on as usual."""

    seconds: float = FOREVER


UNAVAILABLE = ApiError(503, 0, "Service Unavailable")
TOO_MANY_THREADS = ApiError(400, 160006, "Maximum number of active threads reached")
TOO_MANY_ANNOUNCEMENT_THREADS = ApiError(400, 160007, "Maximum number of active announcement threads reached")
DMS_TOO_FAST = ApiError(400, 40003, "You are opening direct messages too fast")

Failure = ApiError | Cut | Hang


class Fault(NamedTuple):
    """Answers `error` to the next `times` requests that match a pattern such as "POST */callback"."""

    pattern: str
    error: Failure
    times: float = 1
    after: bool = False  # the request takes effect first, and only its answer is spoilt
    chance: float = 1  # that a matching request is struck; one that is spared does not count in `times`


def take_ordered(faults: list[Fault], request: str, rng: Random, *, after: bool) -> Failure | None:
    for index, entry in enumerate(faults):
        fault = Fault(*entry)  # a plain (pattern, error) pair will do
        matches = fault.after == after and fnmatchcase(request, fault.pattern)
        if matches and (fault.chance >= 1 or rng.random() < fault.chance):
            faults[index : index + 1] = [fault._replace(times=fault.times - 1)] if fault.times > 1 else []
            return fault.error
    return None


def check_form(problems: Iterable[str]) -> None:
    if text := "; ".join(problems):
        raise ApiError(400, 50035, f"Invalid Form Body: {text}")
