# A position in words, for screen readers.

describe-board = 체스 보드.
describe-turn = { WORD($color) }이 둘 차례입니다.
describe-last-move = 마지막 수: { $move }
describe-check = { WORD($color) } 킹이 { $squares }의 기물에게 체크를 받고 있습니다.
describe-no-pieces = 기물 없음
describe-kind = { WORD($piece) }
describe-held = { WORD($piece) } { $count }개
describe-pocket = { WORD($color) }의 포켓: { $pieces }.
describe-empty-pocket = { WORD($color) }의 포켓은 비어 있습니다.
describe-checks-given = 체크한 횟수: 백 { $white }번, 흑 { $black }번.

describe-move = { WORD($color) } { JOSA(WORD($piece), "이/가") } { $origin }에서 { JOSA($target, "으로/로") } 움직였습니다.
describe-capture = { $origin }의 { WORD($color) } { JOSA(WORD($piece), "이/가") } { $target }의 { JOSA(WORD($victim), "을/를") } 잡았습니다.
describe-en-passant = { WORD($color) } 폰이 { $origin }에서 { JOSA($target, "으로/로") } 가면서 { $passed }의 폰을 앙파상으로 잡았습니다.
describe-castles-kingside = { WORD($color) }이 킹사이드로 캐슬링했습니다.
describe-castles-queenside = { WORD($color) }이 퀸사이드로 캐슬링했습니다.
describe-drop = { WORD($color) }이 포켓의 { JOSA(WORD($piece), "을/를") } { $target }에 놓았습니다.
describe-promotion = { JOSA(WORD($piece), "으로/로") } 승격했습니다.
describe-explosion = 폭발로 { $squares }의 기물이 사라졌습니다.
