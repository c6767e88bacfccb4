import json

import pytest

from bot.connection.tokens import _outcome

PLAIN = {"id": "1", "type": 2, "response_message_id": "7"}
MESSAGE = {"type": 4, "message": {"id": "7", "interaction": {"id": "other"}, "content": '"interaction": {}'}}


@pytest.mark.parametrize("outcome", [PLAIN, PLAIN | {"more": {"nested": 1}, "last": 2}])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("indent", [None, 2])
def test_an_answers_outcome_is_found_however_discord_lays_it_out(outcome, order, indent):
    answer = dict([("interaction", outcome), ("resource", MESSAGE)][::order])
    assert _outcome(json.dumps(answer, indent=indent).encode())["interaction"] == outcome
