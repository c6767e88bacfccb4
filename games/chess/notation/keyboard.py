"""The keys that were pressed, whatever the keyboard made of them."""

import unicodedata

# The two-set layout, in Unicode's order of initials, vowels and finals.
_JAMO_KEYS = {
    0x1100: "r R s e E f a q Q t T d w W c z x v g",
    0x1161: "k o i O j p u P h hk ho hl y n nj np nl b m ml l",
    0x11A8: "r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g",
    0x111A: "fg",  # ㅀ and ㅄ, when they stand alone
    0x1121: "qt",
}
_KEYS = {first + offset: keys for first, row in _JAMO_KEYS.items() for offset, keys in enumerate(row.split())}
_LOOKALIKES = str.maketrans(
    "‐‑‒–—―−×✕асехоАСЕХОοΟ♚♛♜♝♞♟",
    "-------xxacexoACEXOoO♔♕♖♗♘♙",
    "\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff",
)


def plain(text: str) -> str:
    """Full-width forms, dashes, Cyrillic twins and black figurines, each in its one usual form."""
    return unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)


def keys(text: str) -> str:
    """Hangul, composed into syllables or not, as the Latin keys that typed it."""
    return unicodedata.normalize("NFKD", text).translate(_KEYS)
