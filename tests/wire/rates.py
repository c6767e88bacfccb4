"""Rate limits: a window for each route in each channel, and one over the whole bot."""

import math
import time
from dataclasses import dataclass

from tests.wire.faults import RateLimited
from tests.wire.tuning import Bucket
from tests.wire.world import World

_SWEEP_SECONDS = 60


@dataclass(slots=True)
class _Window:
    ends_at: float
    used: int = 0


class Rates:
    def __init__(self, world: World) -> None:
        self._world = world
        self._windows: dict[tuple[str, str], _Window] = {}
        self._swept_at = time.monotonic()

    def spend(self, method: str, path: list[str], headers: dict[str, str]) -> None:
        """Count a request and fill in `headers`. Raises RateLimited for one too many."""
        if path[0] == "interactions":
            return
        now, buckets = time.monotonic(), self._world.tuning.buckets
        if path[0] != "webhooks":
            window = self._count(("global", ""), buckets["global"], now)
            if window.used > buckets["global"].limit:
                raise RateLimited(_left(window, now), "global")
        name = _bucket_name(method, path)
        route = name if name != "other" else "-".join([method, *(it for it in path if not it.isdigit())])
        bucket = buckets[name]
        window = self._count((route, _major(path)), bucket, now)
        left = _left(window, now)
        headers |= {
            "X-RateLimit-Bucket": route,
            "X-RateLimit-Limit": str(bucket.limit),
            "X-RateLimit-Remaining": str(max(0, bucket.limit - window.used)),
            "X-RateLimit-Reset": f"{self._world.now() + left:.3f}",
            "X-RateLimit-Reset-After": f"{left:.3f}",
        }
        if window.used > bucket.limit:
            raise RateLimited(left)

    def _count(self, key: tuple[str, str], bucket: Bucket, now: float) -> _Window:
        if now - self._swept_at > _SWEEP_SECONDS:
            self._windows = {key: it for key, it in self._windows.items() if it.ends_at > now}
            self._swept_at = now
        window = self._windows.get(key)
        if not window or window.ends_at <= now:
            window = self._windows[key] = _Window(now + bucket.seconds)
        window.used += 1
        return window


def _left(window: _Window, now: float) -> float:
    return math.ceil(round((window.ends_at - now) * 1000, 3)) / 1000


def _bucket_name(method: str, path: list[str]) -> str:
    match method, path:
        case _, ["webhooks", *_]:
            return "webhook"
        case "POST", ["channels", _, "messages"]:
            return "send"
        case "PATCH", ["channels", _, "messages", _]:
            return "edit"
        case "DELETE", ["channels", _, "messages", _]:
            return "delete"
        case "POST", ["channels", *_, "threads"]:
            return "thread"
    return "other"


def _major(path: list[str]) -> str:
    match path:
        case ["channels" | "guilds", major, *_] | ["webhooks", _, major, *_]:
            return major
    return ""
