import random

import pytest

from tests.games.chess.fuzzing import READERS, damaged, is_accepted


@pytest.mark.parametrize("reader", READERS)
def test_any_input_is_read_or_refused(reader):
    rng, (attempt, texts) = random.Random(1), READERS[reader]
    assert {is_accepted(attempt, rng, damaged(rng, texts)) for _ in range(1000)} == {True, False}
