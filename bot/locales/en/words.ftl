# Single words, for WORD().

word-white = White
word-black = Black
word-pawn = pawn
word-knight = knight
word-bishop = bishop
word-rook = rook
word-queen = queen
word-king = king
word-standard = Standard
word-king-capture = King capture
word-chess960 = Chess960
word-crazyhouse = Crazyhouse
word-atomic = Atomic
word-antichess = Antichess
word-horde = Horde
word-king-of-the-hill = King of the Hill
word-racing-kings = Racing Kings
word-three-check = Three-check
