"""The encoding of a file that does not name its own."""

import chardet


def encoding_of(data: bytes) -> str | None:
    """None if it is not text. Among DOS's and mainframes' code pages too, short names are often misread."""
    return chardet.detect(
        data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data) or 1, prefer_superset=True
    )["encoding"]
