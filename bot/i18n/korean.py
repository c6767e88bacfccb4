"""Korean particles, whose form follows the last sound of the word before them."""

_FIRST_SYLLABLE, _LAST_SYLLABLE, _FINALS, _RIEUL = ord("가"), ord("힣"), 28, 8
# How digits and letters are read aloud. Those not listed end in a vowel.
_READINGS = dict(zip("013678lmnr", "영일삼육칠팔엘엠엔알", strict=True))


def with_particle(word: str, pair: str) -> str:
    """`pair` is the form after a consonant, then the form after a vowel: "이/가"."""
    after_consonant, after_vowel = pair.split("/")
    last = next((letter for letter in reversed(word.lower()) if letter.isalnum()), " ")
    code = ord(_READINGS.get(last, last))
    final = (code - _FIRST_SYLLABLE) % _FINALS if _FIRST_SYLLABLE <= code <= _LAST_SYLLABLE else 0
    vowel_like = final == 0 or (final == _RIEUL and after_consonant == "으로")
    return word + (after_vowel if vowel_like else after_consonant)
