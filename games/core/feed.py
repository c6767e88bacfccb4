"""Which things have changed, told once the change is committed. A subscriber reads the thing again."""

from collections import defaultdict
from collections.abc import Callable

from storage.db.database import Database


class Feed:
    """Nothing is stored: it is for views that are open now. What must arrive goes in the outbox."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._subscribers: defaultdict[str, list[Callable[[int], None]]] = defaultdict(list)

    def subscribe(self, kind: str, subscriber: Callable[[int], None]) -> None:
        """It is called on the event loop with the id of each change of that kind, and must not block."""
        self._subscribers[kind].append(subscriber)

    def publish(self, kind: str, subject: int) -> None:
        """In the transaction that changes it. One commit tells of a subject once."""
        self._database.if_committed(self.tell, kind, subject)

    def tell(self, kind: str, subject: int) -> None:
        """On the event loop, for a change that nothing stores."""
        for subscriber in self._subscribers[kind]:
            subscriber(subject)
