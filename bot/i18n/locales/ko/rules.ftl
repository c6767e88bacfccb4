# How a game ends. $winner is "white", "black", or "none" in a draw.

ending-checkmate = 체크메이트입니다. { JOSA(WORD($winner), "이/가") } 이겼습니다.
ending-stalemate = 스테일메이트입니다. 둘 수 있는 수가 없어 무승부입니다.
ending-dead-material = 양쪽 모두 기물이 부족해 무승부입니다.
ending-fifty-moves = 50수 동안 잡힌 기물도, 움직인 폰도 없어 무승부입니다.
ending-repetition = 같은 포지션이 세 번 나와 무승부입니다.
ending-king-captured = 킹이 잡혔습니다. { JOSA(WORD($winner), "이/가") } 이겼습니다.
ending-king-exploded = 킹이 폭발했습니다. { JOSA(WORD($winner), "이/가") } 이겼습니다.
ending-no-pieces = 먼저 기물을 모두 잃은 { JOSA(WORD($winner), "이/가") } 이겼습니다.
ending-no-moves = 더 움직일 수 없게 된 { JOSA(WORD($winner), "이/가") } 이겼습니다.
ending-horde-captured = 호드가 전멸했습니다. { JOSA(WORD($winner), "이/가") } 이겼습니다.
ending-hill = 킹이 중앙에 도착했습니다. { JOSA(WORD($winner), "이/가") } 이겼습니다.
ending-race = 킹이 8랭크에 도착했습니다. { JOSA(WORD($winner), "이/가") } 이겼습니다.
ending-race-tied = 두 킹이 모두 8랭크에 도착해 무승부입니다.
ending-third-check = 세 번째 체크입니다. { JOSA(WORD($winner), "이/가") } 이겼습니다.

# A starting position.

error-fen-unreadable =
    { $part ->
        [pieces] FEN의 맨 앞에는 8칸짜리 랭크 8개를 /로 구분해 적어야 합니다. 입력한 값: "{ $text }"
        [turn] FEN의 차례는 w 또는 b여야 합니다. 입력한 값: "{ $text }"
        [castling] FEN의 캐슬링 권리는 KQkq처럼 적고, 없으면 -로 적어야 합니다. 입력한 값: "{ $text }"
        [en-passant] FEN의 앙파상 칸은 e3처럼 적고, 없으면 -로 적어야 합니다. 입력한 값: "{ $text }"
        [counters] FEN의 반수 횟수와 수 번호는 0부터 9999 사이의 숫자여야 합니다. 입력한 값: "{ $text }"
       *[extra] FEN 끝에 불필요한 내용이 붙어 있습니다: "{ $text }"
    }
    다음과 같은 형식으로 입력해 주세요: 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1
error-fen-impossible =
    { $problem ->
        [missing-king] 이 FEN에는 킹이 빠져 있습니다.
        [extra-king] 이 FEN에는 킹이 너무 많습니다.
        [pawn-on-edge] 이 FEN에는 1랭크나 8랭크에 폰이 있습니다.
        [material] 이 FEN에는 실제 게임에서 나올 수 없을 만큼 기물이 많습니다.
        [opposite-check] 이 FEN에서는 둘 차례가 아닌 쪽이 체크를 받고 있습니다.
        [impossible-check] 이 FEN의 체크는 어떤 수로도 나올 수 없습니다.
       *[rules] 이 FEN은 { WORD($rules) } 규칙에서 나올 수 없습니다.
    }
    실제 게임에서 나올 수 있는 포지션을 입력해 주세요.
error-fen-already-over =
    { $reason ->
        [checkmate] 이 FEN은 이미 체크메이트입니다.
        [stalemate] 이 FEN은 이미 스테일메이트입니다.
        [dead-material] 이 FEN은 양쪽 모두 기물이 부족해 이미 무승부입니다.
        [fifty-moves] 이 FEN은 50수 규칙으로 이미 무승부입니다.
       *[other] 이 FEN은 이미 게임이 끝난 포지션입니다.
    }
    아직 끝나지 않은 포지션을 입력해 주세요.

# A text that names no one move.

error-move-missing = 둘 수를 입력하지 않았습니다. e2 e4나 Nf3처럼 입력해 주세요.
error-move-unreadable =
    어떤 수인지 알 수 없습니다: "{ $text }"
    e2 e4처럼 출발 칸과 도착 칸을 적거나, Nf3처럼 입력해 주세요.
error-no-such-square =
    보드에 없는 칸입니다: { $text }
    파일은 a~h, 랭크는 1~8입니다. e2 e4처럼 입력해 주세요.
error-cannot-pass = 체스에서는 차례를 넘길 수 없습니다. e2 e4처럼 수를 입력해 주세요.
error-move-ambiguous =
    { $squares } 중 어느 칸의 기물을 움직일지 알 수 없습니다.
    다음 중 하나를 입력해 주세요: { $moves }
error-castling-side-needed =
    지금은 어느 쪽으로든 캐슬링할 수 있습니다.
    킹사이드는 O-O, 퀸사이드는 O-O-O로 입력해 주세요.
error-promotion-needed =
    폰이 마지막 랭크에 도착하면 승격할 기물을 정해야 합니다.
    수 뒤에 { $pieces } 중 하나를 붙여 주세요. 퀸으로 승격하려면 { $move }q입니다.
error-position-is-final = 이미 게임이 끝난 포지션이라 더 둘 수 없습니다.

# The piece.

error-nothing-there = { $square }에는 기물이 없습니다. { WORD($turn) } 기물이 있는 칸을 골라 주세요.
error-opponents-piece =
    지금은 { WORD($turn) } 차례인데, { $square }의 { JOSA(WORD($piece), "은/는") } 상대 기물입니다.
    { WORD($turn) } 기물을 골라 주세요.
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
        [pawn] 폰은 앞으로만 가고, 잡을 때만 대각선 앞으로 한 칸 움직입니다.
        [knight] 나이트는 한 방향으로 두 칸 간 뒤 옆으로 한 칸, L자로 움직입니다.
        [bishop] 비숍은 대각선으로 움직입니다.
        [rook] 룩은 상하좌우로 움직입니다.
        [queen] 퀸은 상하좌우와 대각선으로 움직입니다.
       *[king] 킹은 어느 방향으로든 한 칸씩 움직입니다.
    } 다른 수를 입력해 주세요.
error-path-blocked =
    { JOSA($by, "이/가") } 막혀 있어 { $square }의 { JOSA(WORD($piece), "은/는") } { $target }까지 갈 수 없습니다.
    기물을 뛰어넘을 수 있는 것은 나이트뿐입니다. 다른 수를 입력해 주세요.

# Pawns.

error-pawn-too-far =
    { $square }의 폰은 { $target }까지 갈 수 없습니다.
    폰은 한 칸씩 가고, 처음에만 두 칸까지 갈 수 있습니다. 다른 수를 입력해 주세요.
error-pawn-already-moved =
    { $square }의 폰은 { $target }까지 갈 수 없습니다.
    폰은 처음 움직일 때만 두 칸을 갈 수 있습니다. 다른 수를 입력해 주세요.
error-pawn-captures-ahead =
    { $square }의 폰은 정면에 있는 { $target }의 기물을 잡을 수 없습니다.
    폰은 대각선으로만 잡습니다. 다른 수를 입력해 주세요.
error-pawn-has-no-capture =
    { $target }에 잡을 기물이 없어 { $square }의 폰은 그리로 갈 수 없습니다.
    폰은 잡을 때만 대각선으로 움직입니다. 다른 수를 입력해 주세요.
error-pawn-capture-needs-file =
    입력한 대로는 폰이 { JOSA($target, "으로/로") } 갈 수 없지만, 잡으면서 갈 수는 있습니다.
    잡으려면 이렇게 입력해 주세요: { $moves }
error-en-passant-gone =
    지금은 { $square }의 폰으로 { $passed }의 폰을 잡을 수 없습니다.
    앙파상은 상대 폰이 두 칸 움직인 직후에만 가능합니다. 다른 수를 입력해 주세요.
error-no-en-passant-here =
    이 규칙에는 앙파상이 없어서 { $square }의 폰은 { JOSA($target, "으로/로") } 갈 수 없습니다.
    다른 수를 입력해 주세요.
error-not-a-promotion =
    승격은 마지막 랭크에 도착한 폰만 할 수 있습니다.
    { $square } { $target }만 입력해 주세요.
error-bad-promotion =
    폰은 { JOSA(WORD($piece), "으로/로") } 승격할 수 없습니다.
    수 뒤에 q, r, b, n 중 하나를 붙여 주세요. 퀸으로 승격하려면 { $move }q입니다.

# The king's safety.

error-king-would-be-attacked =
    킹이 { JOSA($target, "으로/로") } 가면 { $by }의 { WORD($attacker) }에게 공격을 받습니다.
    안전한 칸을 골라 주세요.
error-still-in-check =
    그 수를 두어도 { $king }의 킹은 여전히 { $by }의 { WORD($attacker) }에게 체크를 받고 있습니다.
    킹을 옮기거나, 체크한 기물을 잡거나, 사이를 막아 주세요.
error-piece-pinned =
    { $square }의 { JOSA(WORD($piece), "은/는") } { $by }의 { WORD($attacker) }에게 핀이 걸려 있습니다.
    비키면 킹이 공격을 받으니 다른 수를 입력해 주세요.
error-king-exposed =
    그렇게 잡으면 길이 열려 { $king }의 킹이 { $by }의 { WORD($attacker) }에게 공격을 받습니다.
    다른 수를 입력해 주세요.

# Castling.

error-no-castling-here = 이 규칙에는 캐슬링이 없습니다. 다른 수를 입력해 주세요.
error-castling-right-lost =
    { WORD($side) }사이드 캐슬링은 킹과 그쪽 룩이 한 번도 움직이지 않았을 때만 할 수 있습니다.
    다른 수를 입력해 주세요.
error-castling-blocked = { $by }의 { JOSA(WORD($piece), "이/가") } 막고 있어 캐슬링할 수 없습니다. 다른 수를 입력해 주세요.
error-castling-in-check =
    { $by }의 { WORD($attacker) }에게 체크를 받고 있는 동안에는 캐슬링할 수 없습니다.
    체크를 벗어나는 다른 수를 입력해 주세요.
error-castling-attacked =
    { $by }의 { JOSA(WORD($attacker), "이/가") } { JOSA($square, "을/를") } 공격하고 있어 캐슬링할 수 없습니다.
    킹은 공격받는 칸을 지나거나 그 칸에 설 수 없습니다. 다른 수를 입력해 주세요.

# Variants.

error-must-capture =
    안티체스에서는 잡을 수 있는 기물이 있으면 반드시 잡아야 합니다.
    다음 중 하나를 입력해 주세요: { $moves }
error-king-cannot-capture =
    아토믹에서는 킹으로 { $target }의 기물을 잡을 수 없습니다. 킹도 함께 폭발하기 때문입니다.
    다른 수를 입력해 주세요.
error-own-king-explodes =
    { $target }의 기물을 잡으면 { $king }에 있는 자기 킹까지 폭발합니다.
    다른 수를 입력해 주세요.
error-check-forbidden =
    그 수를 두면 { $king }의 킹이 체크를 받습니다. 레이싱 킹에서는 체크가 금지됩니다.
    다른 수를 입력해 주세요.
error-no-drops-here = 잡은 기물을 놓는 수는 크레이지하우스에만 있습니다. e2 e4처럼 보드에 있는 기물을 움직여 주세요.
error-not-in-pocket = 포켓에 { JOSA(WORD($piece), "이/가") } 없습니다. 포켓에 있는 기물을 놓거나 보드의 기물을 움직여 주세요.
error-drop-on-piece = { $target }에는 이미 기물이 있습니다. 빈칸을 골라 주세요.
error-pawn-drop-on-edge = 폰은 { $target }에 놓을 수 없습니다. 2~7랭크의 칸을 골라 주세요.

# The rule sets, for /help.

rules-help-standard =
    일반 체스입니다. 상대 킹을 체크메이트하면 이깁니다.
    스테일메이트나 기물 부족일 때, 같은 포지션이 세 번 나올 때, 50수 동안 잡힌 기물도 움직인 폰도 없을 때는 자동으로 무승부가 됩니다.
rules-help-king-capture =
    상대 킹을 잡으면 이깁니다. 킹을 공격받는 상대가 아무 수도 둘 수 없을 때도 이깁니다.
    체크를 무시하거나 핀에 걸린 기물을 움직여도 되지만, 공격받는 칸으로 킹을 옮길 수는 없습니다.
    캐슬링과 앙파상은 없습니다.
rules-help-chess960 =
    첫 랭크의 기물을 무작위로 섞어서 시작합니다. 나머지 규칙은 표준 체스와 같습니다.
    캐슬링하려면 O-O, O-O-O를 입력하거나 킹을 룩이 있는 칸으로 옮기면 됩니다. 캐슬링한 킹과 룩은 표준 체스와 같은 칸에 놓입니다.
rules-help-crazyhouse =
    잡은 기물은 자기 포켓에 들어갑니다. 기물을 움직이는 대신 포켓의 기물을 N@f3처럼 빈칸에 놓을 수 있습니다.
    폰은 2~7랭크에만 놓을 수 있고, 승격한 기물은 잡히면 다시 폰이 됩니다.
    체크메이트하면 이깁니다.
rules-help-atomic =
    기물을 잡으면 폭발이 일어나 잡은 기물, 잡힌 기물, 주변 8칸의 기물이 모두 사라집니다. 주변의 폰은 남습니다.
    상대 킹을 폭발시키거나 체크메이트하면 이깁니다.
    킹은 기물을 잡을 수 없고, 자기 킹이 폭발하는 수도 둘 수 없습니다. 두 킹이 붙어 있으면 체크가 되지 않습니다.
rules-help-antichess =
    자기 기물을 모두 잃거나 더 움직일 수 없게 되면 이깁니다.
    잡을 수 있는 기물이 있으면 반드시 잡아야 합니다.
    킹도 평범한 기물이라 체크와 캐슬링이 없고, 폰이 킹으로 승격할 수도 있습니다.
rules-help-horde =
    백은 킹 없이 폰 36개로 시작하고, 체크메이트하면 이깁니다.
    흑은 백 기물을 모두 잡으면 이깁니다.
    1랭크의 폰도 두 칸 움직일 수 있습니다.
rules-help-king-of-the-hill =
    표준 체스와 같지만 이기는 방법이 하나 더 있습니다.
    킹이 d4, e4, d5, e5 중 한 칸에 안전하게 도착해도 이깁니다.
rules-help-racing-kings =
    킹이 먼저 8랭크에 도착하는 쪽이 이깁니다.
    체크하는 수는 둘 수 없습니다.
    백 킹이 도착한 바로 다음 수에 흑 킹도 도착하면 무승부입니다.
rules-help-three-check =
    표준 체스와 같지만 이기는 방법이 하나 더 있습니다.
    상대 킹을 세 번 체크해도 이깁니다.
