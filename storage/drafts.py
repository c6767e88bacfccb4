"""What people typed into forms that were refused."""

from typing import NamedTuple

from storage.db.table import Table


class Draft(NamedTuple):
    user_id: int
    kind: str
    form: str  # which one of that kind
    answers: str  # JSON


DRAFTS = Table("drafts", Draft, key=("user_id", "kind"))
