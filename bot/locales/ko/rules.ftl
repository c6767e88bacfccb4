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

# A text that names no one move.

error-move-missing = 수를 입력하지 않았습니다. e2 e4처럼 두 칸을 쓰거나 Nf3처럼 입력해 주세요.
error-move-unreadable =
    수를 읽을 수 없습니다: "{ $text }"
    e2 e4처럼 두 칸을 쓰거나 Nf3처럼 입력해 주세요.
error-no-such-square =
    { JOSA($text, "은/는") } 체스판에 없는 칸입니다.
    e2 e4처럼 a~h와 1~8로 입력해 주세요.
error-cannot-pass = 체스에서는 차례를 넘길 수 없습니다. e2 e4처럼 수를 입력해 주세요.
error-move-ambiguous =
    그 수를 둘 수 있는 기물이 { $squares }에 있습니다.
    다음 중 하나를 입력해 주세요: { $moves }
error-castling-side-needed =
    양쪽 모두 캐슬링할 수 있습니다.
    킹사이드는 O-O, 퀸사이드는 O-O-O로 입력해 주세요.
error-promotion-needed =
    폰이 마지막 랭크에 도착하면 승격해야 합니다.
    수 뒤에 { $pieces } 중 하나를 붙여 주세요. 퀸이라면 { $move }q입니다.
error-position-is-final = 이미 게임이 끝난 국면이라 더 둘 수 없습니다.

# The piece.

error-nothing-there = { $square }에는 기물이 없습니다. { WORD($turn) } 기물이 있는 칸에서 출발해 주세요.
error-opponents-piece =
    지금은 { WORD($turn) } 차례이고, { $square }의 { JOSA(WORD($piece), "은/는") } 상대 기물입니다.
    { WORD($turn) } 기물을 움직여 주세요.
error-other-piece-there =
    { $square }의 기물은 { JOSA(WORD($named), "이/가") } 아니라 { WORD($piece) }입니다.
    출발 칸과 도착 칸만 입력해 주세요.
error-no-piece-reaches =
    { JOSA($target, "으로/로") } 갈 수 있는 { WORD($turn) } { JOSA(WORD($piece), "이/가") } 없습니다.
    다른 기물이나 칸을 골라 주세요.
error-no-piece-on-line =
    { $line }{ $kind ->
        [file] 파일
       *[rank] 랭크
    }에는 { WORD($turn) } { JOSA(WORD($piece), "이/가") } 없습니다.
    다른 기물을 골라 주세요.

# Its way.

error-same-square = 출발 칸과 도착 칸이 모두 { $square }입니다. 서로 다른 두 칸을 입력해 주세요.
error-own-piece-on-target = { $target }에는 같은 편 { JOSA(WORD($piece), "이/가") } 있습니다. 다른 칸을 골라 주세요.
error-wrong-shape =
    { $square }의 { JOSA(WORD($piece), "은/는") } { JOSA($target, "으로/로") } 갈 수 없습니다.
    { $piece ->
        [pawn] 폰은 앞으로만, 잡을 때는 대각선 앞으로 한 칸 움직여 주세요.
        [knight] 나이트는 한 방향으로 두 칸, 옆으로 한 칸 움직여 주세요.
        [bishop] 비숍은 대각선으로 움직여 주세요.
        [rook] 룩은 상하좌우로 움직여 주세요.
        [queen] 퀸은 상하좌우나 대각선으로 움직여 주세요.
       *[king] 킹은 어느 방향이든 한 칸만 움직여 주세요.
    }
error-path-blocked =
    { $square }의 { JOSA(WORD($piece), "이/가") } { JOSA($target, "으로/로") } 가는 길이 { $by }에서 막혀 있습니다.
    나이트만 기물을 뛰어넘습니다. 막히지 않은 길을 골라 주세요.

# Pawns.

error-pawn-too-far =
    { $square }의 폰은 { $target }까지 갈 수 없습니다.
    한 칸만, 처음 움직일 때는 두 칸까지 움직여 주세요.
error-pawn-already-moved =
    폰은 처음에만 두 칸 갈 수 있어서 { $square }에서 { $target }까지 갈 수 없습니다.
    한 칸만 움직여 주세요.
error-pawn-captures-ahead =
    { $square }의 폰은 정면에 있는 { $target }의 기물을 잡을 수 없습니다.
    폰은 대각선으로만 잡습니다. 다른 수를 입력해 주세요.
error-pawn-has-no-capture =
    { $square }의 폰은 잡을 때만 대각선으로 가는데, { JOSA($target, "은/는") } 비어 있습니다.
    앞으로 움직이거나 다른 수를 입력해 주세요.
error-pawn-capture-needs-file =
    그 폰은 { JOSA($target, "으로/로") } 갈 수 없지만, 다른 폰으로 잡을 수는 있습니다.
    잡으려면 이렇게 입력해 주세요: { $moves }
error-en-passant-gone =
    { $square }의 폰은 { $passed }의 폰이 두 칸 움직인 직후에만 앙파상으로 잡을 수 있습니다.
    다른 수를 입력해 주세요.
error-no-en-passant-here =
    이 규칙에는 앙파상이 없어서 { $square }의 폰은 { JOSA($target, "으로/로") } 갈 수 없습니다.
    다른 수를 입력해 주세요.
error-not-a-promotion =
    승격은 마지막 랭크에 도착한 폰만 할 수 있습니다.
    { $square } { $target }만 입력해 주세요.
error-bad-promotion =
    폰은 { JOSA(WORD($piece), "으로/로") } 승격할 수 없습니다.
    수 뒤에 q, r, b, n 중 하나를 붙여 주세요. 퀸이라면 { $move }q입니다.

# The king's safety.

error-king-would-be-attacked =
    킹이 { JOSA($target, "으로/로") } 가면 { $by }의 { WORD($attacker) }에게 공격받습니다.
    안전한 칸을 골라 주세요.
error-still-in-check =
    그 수를 두어도 { $king }의 킹은 { $by }의 { WORD($attacker) }에게 체크된 상태입니다.
    킹을 피하거나, 공격하는 기물을 잡거나 막아 주세요.
error-piece-pinned =
    { $square }의 { JOSA(WORD($piece), "은/는") } { $by }의 { WORD($attacker) } 때문에 핀에 걸려 있습니다.
    킹이 노출되지 않는 수를 입력해 주세요.
error-king-exposed =
    그렇게 잡으면 { $king }의 킹이 { $by }의 { WORD($attacker) }에게 노출됩니다.
    킹이 노출되지 않는 수를 입력해 주세요.

# Castling.

error-no-castling-here = 이 규칙에는 캐슬링이 없습니다. 다른 수를 입력해 주세요.
error-castling-right-lost =
    { WORD($side) }사이드 캐슬링은 킹과 룩이 한 번도 움직이지 않았을 때만 할 수 있습니다.
    다른 수를 입력해 주세요.
error-castling-blocked = { $by }의 { JOSA(WORD($piece), "이/가") } 막고 있어 캐슬링할 수 없습니다. 다른 수를 입력해 주세요.
error-castling-in-check =
    { $by }의 { WORD($attacker) }에게 체크된 상태에서는 캐슬링할 수 없습니다.
    다른 수로 체크를 벗어나 주세요.
error-castling-attacked =
    킹이 지나거나 도착할 { JOSA($square, "을/를") } { $by }의 { JOSA(WORD($attacker), "이/가") } 공격하고 있어 캐슬링할 수 없습니다.
    다른 수를 입력해 주세요.

# Variants.

error-must-capture =
    안티체스에서는 잡을 수 있으면 반드시 잡아야 합니다.
    잡는 수를 입력해 주세요: { $moves }
error-king-cannot-capture =
    아토믹에서 킹은 함께 폭발하므로 { $target }의 기물을 잡을 수 없습니다.
    다른 수를 입력해 주세요.
error-own-king-explodes =
    { $target }에서 잡으면 { $king }에 있는 자신의 킹도 폭발합니다.
    다른 수를 입력해 주세요.
error-check-forbidden =
    { $king }의 킹을 체크하는 수인데, 레이싱 킹에서는 체크할 수 없습니다.
    다른 수를 입력해 주세요.
error-no-drops-here = 기물은 크레이지하우스에서만 내려놓을 수 있습니다. e2 e4처럼 판 위의 기물을 움직여 주세요.
error-not-in-pocket = 손에 든 { JOSA(WORD($piece), "이/가") } 없습니다. 가진 기물을 내려놓거나 판 위의 기물을 움직여 주세요.
error-drop-on-piece = { $target }에는 이미 기물이 있습니다. 빈칸에 내려놓아 주세요.
error-pawn-drop-on-edge = 폰은 { $target }에 내려놓을 수 없습니다. 2~7랭크의 칸을 골라 주세요.

# The rule sets, for /help.

rules-help-standard =
    일반 체스입니다. 상대 킹을 체크메이트하면 이깁니다.
    스테일메이트, 기물 부족, 같은 국면 3회 반복, 50수 규칙은 자동으로 무승부가 됩니다.
rules-help-king-capture =
    상대 킹을 잡거나, 둘 수가 없는 상대의 킹을 공격하면 이깁니다.
    체크를 무시하거나 핀에 걸린 기물을 움직여도 되지만, 킹이 스스로 공격받는 칸으로 갈 수는 없습니다.
    캐슬링과 앙파상은 없습니다.
rules-help-chess960 =
    첫 랭크의 기물 배치를 섞어서 시작하는 일반 체스입니다.
    캐슬링은 O-O, O-O-O로 입력하거나 킹을 룩이 있는 칸으로 옮깁니다. 킹과 룩은 일반 체스와 같은 칸에 놓입니다.
rules-help-crazyhouse =
    잡은 기물은 내 손에 들어옵니다. 기물을 움직이는 대신 N@f3처럼 빈칸에 내려놓을 수 있습니다.
    폰은 2~7랭크에만 놓을 수 있고, 승격한 기물은 잡히면 다시 폰이 됩니다.
    체크메이트하면 이깁니다.
rules-help-atomic =
    기물을 잡으면 폭발이 일어나 두 기물과, 폰을 뺀 주변 기물이 모두 사라집니다.
    상대 킹을 폭발시키거나 체크메이트하면 이깁니다.
    킹은 기물을 잡을 수 없고, 자신의 킹을 폭발시킬 수도 없습니다. 두 킹이 붙어 있으면 체크가 되지 않습니다.
rules-help-antichess =
    기물을 모두 잃거나 둘 수가 없어지면 이깁니다.
    잡을 수 있으면 반드시 잡아야 합니다.
    킹도 평범한 기물이라 체크와 캐슬링이 없고, 폰이 킹으로 승격할 수도 있습니다.
rules-help-horde =
    백은 킹 없이 폰 36개로 시작하고, 체크메이트하면 이깁니다.
    흑은 백 기물을 모두 잡으면 이깁니다.
    1랭크의 폰도 두 칸 움직일 수 있습니다.
rules-help-king-of-the-hill =
    일반 체스에 이기는 방법이 하나 더 있습니다.
    킹이 d4, e4, d5, e5 중 한 칸에 안전하게 도착하면 이깁니다.
rules-help-racing-kings =
    킹이 먼저 8랭크에 도착하는 쪽이 이깁니다.
    체크하는 수는 둘 수 없습니다.
    백 킹이 도착한 바로 다음 수에 흑 킹도 도착하면 무승부입니다.
rules-help-three-check =
    일반 체스에 이기는 방법이 하나 더 있습니다.
    체크를 세 번 하면 이깁니다.
