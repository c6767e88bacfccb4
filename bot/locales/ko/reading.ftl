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

# PGN.

ending-double-forfeit = 양쪽 모두 몰수패(0-0)로, 승자가 없습니다.
