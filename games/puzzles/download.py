"""A file on the web, read as it arrives."""

import io
import time
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse, IncompleteRead
from typing import TYPE_CHECKING
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from games.core.refusal import Refusal

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

LICHESS_URL = "https://database.lichess.org/lichess_db_puzzle.csv.zst"
_SILENT_SECONDS = 30
_PAUSES = (0, 2, 10)  # seconds before each new try, after a break
_BREAKS = (OSError, HTTPException)


class NotAWebAddress(Refusal):
    url: str


class NotDownloaded(Refusal):
    url: str
    reason: str


class DownloadBroke(Refusal):
    reason: str


class Download(io.RawIOBase):
    """After a break it asks for the rest, and takes it only if it is of the same file."""

    def __init__(self, url: str) -> None:
        self.received = 0  # bytes
        self._url = url
        self._response: HTTPResponse | None = None
        if not url.lower().startswith(("http://", "https://")):
            raise NotAWebAddress(url)
        try:
            self._response = response = self._get({})
        except (*_BREAKS, ValueError) as error:
            raise NotDownloaded(url, _reason(error)) from error
        self.size = response.length  # None if the server does not say
        self._edition = response.headers["ETag"] or response.headers["Last-Modified"]

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        pauses = iter(_PAUSES if self._edition else ())
        while True:
            try:
                return self._read(buffer)
            except _BREAKS as error:
                self._hang_up()
                if (pause := next(pauses, None)) is None:
                    raise DownloadBroke(_reason(error)) from error
                time.sleep(pause)

    def close(self) -> None:
        self._hang_up()
        super().close()

    def _read(self, buffer: "WriteableBuffer") -> int:
        if not self._response:
            self._response = self._get({"Range": f"bytes={self.received}-", "If-Range": self._edition})
            if not self._response.headers.get("Content-Range", "").startswith(f"bytes {self.received}-"):
                raise DownloadBroke(f"HTTP {self._response.status}, not {HTTPStatus.PARTIAL_CONTENT}")
        count = self._response.readinto(buffer)
        if not count and self.received < (self.size or 0):
            raise IncompleteRead(b"")
        self.received += count
        return count

    def _get(self, headers: dict[str, str]) -> HTTPResponse:
        request = Request(self._url, headers=headers | {"User-Agent": "Gambridge"})
        response: HTTPResponse = urlopen(request, timeout=_SILENT_SECONDS)
        return response

    def _hang_up(self) -> None:
        if self._response:
            self._response.close()
            self._response = None


def _reason(error: Exception) -> str:
    if isinstance(error, HTTPError):
        error.close()
        return f"HTTP {error.code}"
    if isinstance(error, IncompleteRead):
        return "connection closed"
    return str(error.reason if isinstance(error, URLError) else error)
