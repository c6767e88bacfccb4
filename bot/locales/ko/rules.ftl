# How a game ends. $winner is "white", "black", or "none" in a draw.

ending-checkmate = 체크메이트입니다. { JOSA(WORD($winner), "이/가") } 이겼습니다.
ending-stalemate = 둘 수 있는 수가 없는 스테일메이트로 무승부입니다.
ending-dead-material = 양쪽 모두 이길 수 있는 기물이 없어 무승부입니다.
ending-fifty-moves = 50수 동안 기물을 잡지도 폰을 움직이지도 않아 무승부입니다.
ending-repetition = 같은 국면이 세 번 나와 무승부입니다.
ending-king-captured = 킹이 잡혔습니다. { JOSA(WORD($winner), "이/가") } 이겼습니다.
ending-king-exploded = 킹이 폭발했습니다. { JOSA(WORD($winner), "이/가") } 이겼습니다.
ending-no-pieces = { JOSA(WORD($winner), "이/가") } 기물을 모두 잃어 이겼습니다.
ending-no-moves = { JOSA(WORD($winner), "이/가") } 둘 수 있는 수가 없어 이겼습니다.
ending-horde-captured = 호드가 모두 잡혔습니다. { JOSA(WORD($winner), "이/가") } 이겼습니다.
ending-hill = 킹이 중앙에 도착했습니다. { JOSA(WORD($winner), "이/가") } 이겼습니다.
ending-race = 킹이 8랭크에 도착했습니다. { JOSA(WORD($winner), "이/가") } 이겼습니다.
ending-race-tied = 두 킹이 모두 8랭크에 도착해 무승부입니다.
ending-third-check = 세 번째 체크입니다. { JOSA(WORD($winner), "이/가") } 이겼습니다.

# A starting position.

error-fen-unreadable =
    { $part ->
        [pieces] FEN은 8칸짜리 줄 8개를 /로 이어서 시작해야 합니다. 입력: "{ $text }"
        [turn] FEN의 차례는 w 또는 b여야 합니다. 입력: "{ $text }"
        [castling] FEN의 캐슬링 권리는 KQkq 또는 - 꼴이어야 합니다. 입력: "{ $text }"
        [en-passant] FEN의 앙파상 칸은 e3 또는 - 꼴이어야 합니다. 입력: "{ $text }"
        [counters] FEN의 수 번호는 0부터 9999 사이의 숫자여야 합니다. 입력: "{ $text }"
       *[extra] FEN 끝에 필요 없는 내용이 있습니다. 입력: "{ $text }"
    }
    다음과 같이 입력해 주세요: 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1
error-fen-impossible =
    { $problem ->
        [missing-king] 이 FEN에는 킹이 빠져 있습니다.
        [extra-king] 이 FEN에는 킹이 너무 많습니다.
        [pawn-on-edge] 이 FEN에는 첫 랭크나 마지막 랭크에 폰이 있습니다.
        [material] 이 FEN에는 실제 게임에서 나올 수 없을 만큼 기물이 많습니다.
        [opposite-check] 이 FEN에서는 차례가 아닌 쪽이 체크 상태입니다.
        [impossible-check] 이 FEN의 체크는 어떤 수로도 나올 수 없습니다.
       *[rules] 이 FEN은 { WORD($rules) } 규칙에서 나올 수 없습니다.
    }
    실제 게임에서 나올 수 있는 국면을 입력해 주세요.
error-fen-already-over =
    { $reason ->
        [checkmate] 이 FEN은 이미 체크메이트입니다.
        [stalemate] 이 FEN은 이미 스테일메이트입니다.
        [dead-material] 이 FEN에서는 양쪽 모두 이길 수 있는 기물이 없습니다.
        [fifty-moves] 이 FEN은 50수 규칙으로 이미 무승부입니다.
       *[other] 이 FEN에서는 게임이 이미 끝났습니다.
    }
    아직 끝나지 않은 국면을 입력해 주세요.
