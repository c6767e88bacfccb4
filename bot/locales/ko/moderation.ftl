# Games that a moderator or an organiser has ruled on.

ending-decided =
    { $winner ->
        [none] 판정으로 무승부가 되었습니다.
       *[other] { WORD($winner) }의 판정승입니다.
    }
ending-voided = 무효 처리된 게임입니다. 승패가 없고 레이팅에도 반영되지 않습니다.
