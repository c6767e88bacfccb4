"""How the stand-in behaves. Set a field as `Discord(field=...)`, or at any time on `discord.tuning`."""

from dataclasses import dataclass, field
from typing import NamedTuple

Delay = float | tuple[float, float]  # seconds: fixed, or drawn evenly from a range


class Bucket(NamedTuple):
    limit: int
    seconds: float


def _buckets() -> dict[str, Bucket]:
    """Discord documents only the global figure; the others are what its headers are known to say."""
    return {
        "global": Bucket(50, 1),
        "send": Bucket(5, 5),
        "edit": Bucket(5, 5),
        "delete": Bucket(5, 1),
        "thread": Bucket(50, 300),
        "webhook": Bucket(5, 2),  # for each interaction's token
        "other": Bucket(5, 1),  # for each remaining route
    }


@dataclass(slots=True)
class Tuning:
    rate_limits: bool = False
    buckets: dict[str, Bucket] = field(default_factory=_buckets)
    seed: int = 0  # of random delays and faults; read once, at the start
    rest_delay: Delay = 0  # half before a request takes effect, half after
    gateway_delay: Delay = 0  # from Discord to the bot; the order is kept
    heartbeat_seconds: float = 41.25  # told to each new socket
    skew: float = 0  # seconds by which Discord's clock is ahead of the host's
    interaction_age: float = 0  # seconds that each interaction has already waited when it is sent
    nonce_seconds: float = 120
    active_threads: int = 1000  # the most in one server
