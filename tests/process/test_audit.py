"""The storm's audit can fail."""

import pytest

from tests.process.audit import Played, audit
from tests.wire import Written

RESULT = "Last move: 1... e5\nTime ran out. Black wins.\n1500 → 1338\n1500 → 1662"


def wrote(at, content, message_id=None, action="create"):
    return Written(action, at, 1, message_id or at, content, [], frozenset())


BOARD = wrote(100, "Last move: 1... e5\nWhite to move.")


@pytest.mark.parametrize(
    ("log", "tried_at", "dark", "fault"),
    [
        ([BOARD, wrote(112, RESULT)], {}, [], None),
        ([BOARD, wrote(112, RESULT), wrote(113, RESULT, 112, "edit")], {}, [(50, 101)], None),
        ([BOARD], {}, [], "posted 0 times"),
        ([BOARD, wrote(112, RESULT), wrote(113, RESULT)], {}, [], "posted 2 times"),
        ([BOARD, wrote(112, "Time ran out. Black wins.")], {}, [], "no ratings"),
        ([wrote(112, RESULT)], {}, [], "after 0.0 of 12 s"),
        ([BOARD, wrote(105, RESULT)], {}, [], "after 5.0 of 12 s"),
        ([BOARD, wrote(112, RESULT)], {2: 101}, [], "after 1.0 of 12 s"),
        ([BOARD, wrote(112, RESULT)], {}, [(104, 130)], "after 4.0 of 12 s"),
    ],
)
def test_it_finds_each_fault_and_no_other(log, tried_at, dark, fault):
    found = audit(Played(1, ["e4", "e5"], 12, tried_at), log, dark)
    assert [fault in it for it in found] == ([True] if fault else [])
