"""Logging that never shows a secret."""

import logging
import re

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return _INTERACTION_TOKEN.sub(r"\1[token]", super().format(record).replace(self._token, "[token]"))


def set_up_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    number = logging.getLevelNamesMapping()[level]
    # At DEBUG, the libraries would log whole payloads and rows: names, typed text, bridge paths.
    logging.basicConfig(level=max(number, logging.INFO), handlers=[handler], force=True)
    for package in ("bot", "games", "storage"):
        logging.getLogger(package).setLevel(number)
