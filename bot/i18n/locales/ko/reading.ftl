# 두 가지로 읽히거나, 다른 곳에 넣어야 하는 입력.

# 시작 포지션.

error-link-has-no-position =
    이 링크에는 포지션이 들어 있지 않고, 봇은 링크를 열어 보지 않습니다.
    그 페이지에서 PGN을 복사해 /체스 가져오기 명령어에 넣거나, FEN을 복사해 /체스 시작 명령어에 넣어 주세요.
error-fen-of-other-rules =
    { WORD($rules) } 규칙의 FEN입니다.
    /체스 시작 명령어에서 규칙 옵션도 { JOSA(WORD($rules), "으로/로") } 고르거나, [Variant "{ $rules }"] 태그를 붙여서 가져와 주세요.
error-fen-may-be-shuffled =
    이 FEN의 캐슬링 권리는 체스960에서만 성립합니다.
    규칙 옵션에서, 캐슬링 권리를 살리려면 { WORD("chess960") }, 없애려면 { WORD("standard") } 규칙을 골라 주세요.
error-fen-bad-move =
    포지션 뒤에 적힌 수 가운데 둘 수 없는 수가 있습니다: { $text }
    그 수를 고치거나 FEN만 입력해 주세요.

# 수.

error-foreign-piece-letter =
    읽을 수 없는 수입니다: "{ $text }"
    기물은 영어 약자로 적습니다(K 킹, Q 퀸, R 룩, B 비숍, N 나이트). 이 약자를 쓰거나 g1 f3처럼 두 칸을 입력해 주세요.
error-pawn-or-piece =
    첫 글자가 다른 언어의 기물 약자일 수도 있어서 두 가지로 읽힙니다: "{ $text }"
    다음 중 하나를 입력해 주세요: { $moves }
error-number-or-rank =
    앞의 숫자가 수 번호인지, 파일이 빠진 칸인지 알 수 없습니다: "{ $text }"
    f1 c4처럼 두 칸을 모두 적거나, 번호 없이 수만 입력해 주세요.
error-destination-needed =
    { $target }의 { JOSA(WORD($piece), "을/를") } 어디로 옮길까요? 갈 수 있는 칸: { $squares }
    { $target } 뒤에 도착 칸을 함께 입력해 주세요.
error-piece-has-no-move =
    도착 칸이 빠졌고, { $target }의 { JOSA(WORD($piece), "은/는") } 지금 갈 수 있는 칸도 없습니다.
    다른 기물의 출발 칸과 도착 칸을 입력해 주세요.

# PGN.

ending-double-forfeit = 양쪽 모두 몰수패(0-0)로, 승자가 없습니다.
error-pgn-odd-result =
    승, 패, 무승부 어느 것도 아닌 결과입니다: "{ $text }"
    1-0, 0-1, 1/2-1/2 중 하나로 고쳐 주세요. 끝나지 않은 게임은 *로 적습니다.
error-pgn-result-or-castling =
    마지막 0-0이 캐슬링인지 양쪽 몰수패인지 알 수 없습니다. 위치: { $move }
    캐슬링이면 O-O로 적고, 결과라면 [Result "0-0"] 태그를 넣어 주세요.
error-pgn-two-endings =
    기보 끝의 문구가 결과({ $result })와 다릅니다: "{ $words }"
    둘이 일치하도록 고쳐서 다시 보내 주세요.
error-pgn-other-position =
    기보에 적힌 FEN이 그 시점의 포지션과 다릅니다. 위치: { $move } 앞
    그 FEN을 지우거나 게임을 하나씩 보내 주세요.
