# Single words, for WORD().

word-white = 백
word-black = 흑
word-pawn = 폰
word-knight = 나이트
word-bishop = 비숍
word-rook = 룩
word-queen = 퀸
word-king = 킹
word-standard = 표준
word-king-capture = 킹 잡기
word-chess960 = 체스960
word-crazyhouse = 크레이지하우스
word-atomic = 아토믹
word-antichess = 안티체스
word-horde = 호드
word-king-of-the-hill = 킹 오브 더 힐
word-racing-kings = 레이싱 킹
word-three-check = 쓰리 체크
