# Why a PGN is not imported. $move is a move number like "12." or "12...".

error-pgn-too-large = PGN이 { $mebibytes }MiB를 넘습니다. 원하는 게임만 담은 파일을 보내 주세요.
error-pgn-not-text = 텍스트 파일이 아닙니다. 게임을 PGN 파일로 저장해서 보내 주세요.
error-pgn-has-no-game = 체스 기보를 찾지 못했습니다. PGN을 보내거나 1. e4 e5 2. Nf3처럼 입력해 주세요.
error-several-games = 이 PGN에는 게임이 { $count }개 있습니다. 가져올 게임의 번호(1~{ $count })를 입력해 주세요.
error-pgn-number-out-of-range =
    이 PGN에는 { $number }번 게임이 없습니다.
    { $count ->
        [1] 게임이 하나뿐이니 번호 없이 입력해 주세요.
       *[other] 1부터 { $count } 사이의 번호를 입력해 주세요.
    }
error-pgn-broken-tag =
    PGN 태그를 읽을 수 없습니다: { $text }
    지우거나 [White "이름"] 형식으로 고쳐 주세요.
error-pgn-unknown-variant =
    지원하지 않는 변형 체스입니다: "{ $text }"
    표준 체스나 도움말에 나온 규칙으로 둔 게임을 보내 주세요.
error-pgn-too-long = 게임이 너무 깁니다. 백과 흑의 수를 합쳐 { $plies }반수 이하인 게임을 보내 주세요.
error-pgn-too-dense = 기보라고 보기에는 기호와 단어가 너무 많습니다. 원하는 게임만 보내 주세요.
error-pgn-too-deep = 변화수 안의 변화수가 { $levels }단계를 넘습니다. 변화수를 빼고 보내 주세요.
error-pgn-bad-move =
    { $problem ->
        [unreadable] 읽을 수 없는 수입니다
        [foreign] 폰의 수인지 다른 언어의 기물 약자인지 알 수 없습니다
        [ambiguous] 어느 기물을 움직였는지 알 수 없는 수입니다
        [promotion] 승격할 기물이 빠진 수입니다
        [pass] 체스에서는 차례를 넘길 수 없습니다
        [over] 게임이 끝난 뒤에 나온 수입니다
       *[illegal] 규칙에 어긋나는 수입니다
    }: { $move } { $text }
    아무것도 가져오지 않았습니다. { $problem ->
        [unreadable] 기물은 영어 약자(K, Q, R, B, N)로 적습니다. 고쳐서
        [foreign] 폰은 cxd4처럼 소문자로, 기물은 영어 약자(K, Q, R, B, N)로 고쳐서
       *[other] 고쳐서
    } 다시 보내 주세요.
error-pgn-misnumbered =
    수 번호가 맞지 않습니다. { $move } 자리에 적힌 번호가 { $text }입니다. 수가 빠졌거나 중복된 것 같습니다.
    아무것도 가져오지 않았습니다. 고쳐서 다시 보내 주세요.
error-pgn-unbalanced =
    { $what ->
        [comment] 주석을 닫는 중괄호 { "}" }가 없습니다. 위치: { $move } 앞
        [variation] 변화수를 닫는 괄호 )가 없습니다. 위치: { $move } 앞
       *[stray] 짝이 맞지 않는 괄호 )가 있습니다. 위치: { $move } 앞
    }
    아무것도 가져오지 않았습니다. 고쳐서 다시 보내 주세요.
error-pgn-endless-comment =
    ;으로 시작하는 주석에 수가 섞여 들어간 것 같습니다. 위치: { $move } 앞
    실제로 둔 수라면 ; 기호를 지우고, 주석이라면 { "{" }중괄호{ "}" }로 감싸 주세요.
error-pgn-moves-after-result =
    게임 결과 뒤에 수가 더 적혀 있습니다: { $text }
    아무것도 가져오지 않았습니다. 결과를 마지막 수 뒤로 옮겨서 다시 보내 주세요.
error-pgn-cut-short =
    PlyCount 태그에는 { $promised }반수라고 적혀 있는데 기보는 { $found }반수에서 끊겼습니다.
    기보 전체를 보내거나 그 태그를 지워 주세요.
error-pgn-two-results =
    Result 태그는 { $tag }인데 기보 끝의 결과는 { $ending }입니다.
    두 결과가 일치하도록 고쳐서 다시 보내 주세요.
