# Why a move is bad. $first, on $square, and $second are the targets of the piece $by.

reason-allows =
    { $theme ->
        [mateIn1] { JOSA($move, "은/는") } 바로 메이트를 허용합니다: { $line }
        [line] { $move }에는 이런 응수가 있습니다: { $line }
        [hangingPiece] { JOSA($move, "을/를") } 두면 { $square }의 { JOSA(WORD($first), "이/가") } { WORD($by) }에게 잡힙니다: { $line }
        [badTrade] { JOSA($move, "은/는") } { JOSA(WORD($first), "을/를") } 내주고 { WORD($second) }만 얻는 손해 보는 교환입니다: { $line }
        [material] { JOSA($move, "을/를") } 두면 기물을 손해 봅니다: { $line }
       *[other] { JOSA($move, "은/는") } { JOSA($tactic, "을/를") } 허용합니다: { $line }
    }
reason-misses =
    { $theme ->
        [mateIn1] { JOSA($move, "으로/로") } 1수 메이트를 놓쳤습니다: { $line }
        [line] { $move } 대신 이런 수순이 있었습니다: { $line }
       *[other] { JOSA($move, "으로/로") } { JOSA($tactic, "을/를") } 놓쳤습니다: { $line }
    }
reason-tactic =
    { $theme ->
        [mate] { $moves }수 메이트
        [backRankMate] 백랭크 메이트
        [smotheredMate] 스모더드 메이트
        [hangingPiece] { $square }의 { JOSA(WORD($first), "을/를") } 잡을 기회
        [fork] { JOSA(WORD($first), "과/와") } { JOSA(WORD($second), "을/를") } 함께 노리는 포크
        [pin] { $square }의 { JOSA(WORD($first), "을/를") } { WORD($second) } 앞에 묶는 핀
        [skewer] { WORD($first) } 뒤의 { JOSA(WORD($second), "을/를") } 노리는 스큐어
        [discoveredAttack] { JOSA(WORD($first), "을/를") } 노리는 디스커버드 어택
        [doubleCheck] 더블 체크
        [trappedPiece] { $square }의 { JOSA(WORD($first), "을/를") } 가두어 잡는 수
        [capturingDefender] { JOSA(WORD($second), "을/를") } 지키는 { JOSA(WORD($first), "을/를") } 없애는 수
        [deflection] { JOSA(WORD($second), "을/를") } 지키는 { JOSA(WORD($first), "을/를") } 끌어내는 디플렉션
        [attraction] 킹을 유인하는 희생
        [promotion] 승격
       *[material] 기물 이득
    }
