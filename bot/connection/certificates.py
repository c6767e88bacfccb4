"""A certificate that cannot be verified is this machine's fault, and not the network's."""

import ssl
import sys

from games.core.refusal import Refusal

_OUT_OF_DATE = (9, 10)  # OpenSSL's "not yet valid" and "has expired"


class CertificateNotTrusted(Refusal):
    reason: str
    system: str
    python: str


class CertificateOutOfDate(Refusal):
    reason: str

    passing = True  # a machine that has just booted may not have set its clock yet


def certificate_refusal(error: BaseException | None) -> Refusal | None:
    """If that is what lies behind the error. Each HTTP library wraps it in its own."""
    found = None
    while error:
        found = error if isinstance(error, ssl.SSLCertVerificationError) else found
        error = error.__cause__ or error.__context__
    if not found:
        return None
    found = getattr(found, "certificate_error", found)
    reason = getattr(found, "verify_message", None) or str(found)
    if getattr(found, "verify_code", None) in _OUT_OF_DATE:
        return CertificateOutOfDate(reason)
    return CertificateNotTrusted(reason, sys.platform, f"{sys.version_info.major}.{sys.version_info.minor}")
