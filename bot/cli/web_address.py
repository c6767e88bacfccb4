"""WEB_URL: the address that people's browsers ask for."""

import ipaddress
import re
from typing import NamedTuple

from yarl import URL

from games.core.refusal import Refusal

DEFAULT_PORT = 8080
_PRIVATE_NETWORKS = [
    ipaddress.ip_network(it)
    for it in (
        *("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16"),
        "100.64.0.0/10",  # Tailscale's
        *("::1/128", "fc00::/7", "fe80::/10"),
    )
]
_PRIVATE_NAMES = re.compile(r"(.+\.)?localhost|.+\.(local|internal|home\.arpa)")


class InvalidWebUrl(Refusal):
    pass


class InsecureWebUrl(Refusal):
    pass


class WebAddress(NamedTuple):
    url: str  # as a browser writes its origin
    host: str  # these two are where the bot listens
    port: int


def read_web_address(text: str, host: str, port: int | None) -> WebAddress:
    """An http address is asked directly, so its port is the one to listen on. An https one has a proxy."""
    try:
        url = URL(text)
        origin = url.origin().with_port(None if url.is_default_port() else url.port)
    except ValueError:
        raise InvalidWebUrl from None
    has_more = url.user or url.password or url.path != "/" or url.query_string or url.fragment
    if url.scheme not in ("http", "https") or has_more or not re.fullmatch(r"[\w.:-]+", url.raw_host or ""):
        raise InvalidWebUrl
    if url.scheme == "http" and not _is_private(url.raw_host or ""):
        raise InsecureWebUrl
    own_port = url.explicit_port if url.scheme == "http" else None
    return WebAddress(str(origin), host, port or own_port or DEFAULT_PORT)


def _is_private(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return bool(_PRIVATE_NAMES.fullmatch(host))
    return any(address in it for it in _PRIVATE_NETWORKS)
