"""Every reason for which a PGN is refused. `move` is a move number like "12." or "12..."."""

from games.core.refusal import Refusal


class PgnTooLarge(Refusal):
    mebibytes: int


class PgnNotText(Refusal):
    pass


class PgnTooDense(Refusal):
    pass


class PgnHasNoGame(Refusal):
    pass


class SeveralGames(Refusal):
    count: int
    titles: tuple[str, ...]


class PgnNumberOutOfRange(Refusal):
    number: int
    count: int


class PgnBrokenTag(Refusal):
    text: str


class PgnUnknownVariant(Refusal):
    text: str


class PgnTooLong(Refusal):
    plies: int


class PgnTooDeep(Refusal):
    levels: int


class PgnBadMove(Refusal):
    move: str
    text: str
    problem: str  # "illegal", "unreadable", "foreign", "ambiguous", "promotion", "pass" or "over"


class PgnMisnumbered(Refusal):
    move: str
    text: str


class PgnUnbalanced(Refusal):
    move: str
    what: str  # an open "comment" or "variation", or a "stray" closing parenthesis


class PgnEndlessComment(Refusal):
    move: str


class PgnMovesAfterResult(Refusal):
    text: str


class PgnCutShort(Refusal):
    promised: int
    found: int


class PgnOddResult(Refusal):
    text: str


class PgnResultOrCastling(Refusal):
    move: str


class PgnTwoEndings(Refusal):
    words: str
    result: str


class PgnOtherPosition(Refusal):
    move: str


class PgnTwoResults(Refusal):
    tag: str
    ending: str
