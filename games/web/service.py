"""The services that only the browser board needs, put together."""

from games.chess.store import GameStore
from games.core.core import Core
from games.web.sign_in import SignIn
from games.web.watching import Watching


class Web:
    def __init__(self, core: Core, store: GameStore) -> None:
        self.address: str | None = None  # set while the board is served
        self.sign_in = SignIn(core)
        self.watching = Watching(core, store)
