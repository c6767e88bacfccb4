import random

import pytest

from tests.process.club_night import ClubNight
from tests.wire import Bucket


@pytest.mark.slow
async def test_a_swiss_survives_kills_and_rationed_threads(host):
    host.tuning.rate_limits, host.tuning.buckets["thread"] = True, Bucket(2, 300)
    night = ClubNight(host, random.Random(1), players=7, rounds=2)
    await night.play([0.1, 2.5, 60])
    assert night.kills
    assert list(night.audit()) == []
    assert len(host.sql("SELECT * FROM tournament_threads")) == 2
    # A process that has just started cannot know what the killed one spent of a channel's rate limit.
    assert [it for it in host.rejected if "/messages: 429" not in it] == []
