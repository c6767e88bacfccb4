# Solving.

puzzle-title =
    { $kind ->
        [daily] 오늘의 퍼즐
        [own] 직접 둔 게임에서 나온 퍼즐
        [missed] 틀렸던 퍼즐 (레이팅 미반영)
       *[any] 퍼즐
    }
puzzle-task = **{ WORD($side) }** 차례입니다. 최선의 수를 찾아보세요.
puzzle-ask-move = 둘 수를 입력해 주세요. 예: /퍼즐 이동 Nf3
puzzle-replaced = 풀다 만 이전 퍼즐은 실패로 기록했습니다.
puzzle-right = ✅ { $move }, 맞습니다! 다음 수도 찾아보세요.
puzzle-wrong = ❌ { JOSA($move, "은/는") } 정답이 아닙니다. 다른 수를 찾거나 정답을 확인해 보세요.
puzzle-solved = 🎉 { $move }! 퍼즐을 풀었습니다.
puzzle-revealed = 정답 수순을 끝까지 둔 모습입니다.
puzzle-hint = 💡 { $square }의 { JOSA(WORD($piece), "을/를") } 움직여 보세요.
puzzle-hint-idea =
    { $theme ->
        [mate] 💡 { $moves }수 메이트가 있습니다.
        [backRankMate] 💡 백랭크가 약합니다. { $moves }수 메이트가 있습니다.
        [smotheredMate] 💡 킹이 자기 기물에 둘러싸여 있습니다. { $moves }수 메이트가 있습니다.
        [hangingPiece] 💡 아무도 지키지 않는 기물이 있습니다.
        [fork] 💡 한 기물로 둘을 동시에 공격하는 포크를 찾아보세요.
        [skewer] 💡 앞의 기물을 쫓아내고 뒤의 기물을 잡는 스큐어를 찾아보세요.
        [doubleCheck] 💡 더블 체크를 찾아보세요.
        [discoveredAttack] 💡 한 기물이 비켜서 다른 기물의 길을 여는 디스커버드 어택을 찾아보세요.
        [pin] 💡 핀을 이용해 보세요. 킹을 가리고 있는 기물은 비킬 수 없습니다.
        [trappedPiece] 💡 피할 칸이 부족한 상대 기물이 있습니다.
        [capturingDefender] 💡 수비하는 기물부터 잡아 보세요.
        [deflection] 💡 수비하는 기물을 다른 곳으로 끌어내 보세요.
        [attraction] 💡 킹을 위험한 칸으로 유인해 보세요.
        [promotion] 💡 폰을 승격시킬 수 있습니다.
        [material] 💡 기물 이득을 볼 수 있습니다. 체크, 잡는 수, 위협하는 수를 하나씩 살펴보세요.
       *[best] 💡 좋은 수는 하나뿐입니다. 상대가 노리는 수도 살펴보세요.
    }
puzzle-hint-move = 💡 정답은 { $move }입니다.
puzzle-hint-button =
    { $given ->
        [0] 힌트: 아이디어
        [1] 힌트: 기물
       *[other] 힌트: 둘 수
    }
puzzle-draws = { JOSA($move, "을/를") } 두면 무승부로 끝납니다.
puzzle-line = 수순: `{ $moves }`
puzzle-difficulty = 난이도: { $rating }
puzzle-difficulty-estimate = 난이도: 약 { $rating } (추정치)
puzzle-themes = 주제: { $themes }
puzzle-counts-as-failed = 이 퍼즐은 실패로 기록됩니다.
puzzle-your-rating = 현재 퍼즐 레이팅: { $rating }

# The daily puzzle in a channel.

puzzle-post-solve = 풀기
puzzle-post-solvers =
    { $count ->
        [0] 아직 푼 사람이 없습니다. 풀이는 본인에게만 보입니다.
       *[other] ✅ { $count }명이 풀었습니다: { $people }
    }{ $more ->
        [0] { "" }
       *[other] { " " }외 { $more }명
    }

# Themes, by their Lichess names.

theme-my-games = 내 게임
theme-my-misses = 러시에서 틀린 퍼즐
theme-mate = 체크메이트
theme-mateIn1 = 1수 메이트
theme-mateIn2 = 2수 메이트
theme-mateIn3 = 3수 메이트
theme-fork = 포크
theme-pin = 핀
theme-skewer = 스큐어
theme-hangingPiece = 공짜 기물
theme-sacrifice = 희생
theme-promotion = 승격
theme-backRankMate = 백랭크 메이트
theme-smotheredMate = 스모더드 메이트
theme-discoveredAttack = 디스커버드 어택
theme-doubleCheck = 더블 체크
theme-deflection = 디플렉션
theme-attraction = 유인
theme-trappedPiece = 갇힌 기물
theme-defensiveMove = 수비
theme-quietMove = 조용한 수
theme-zugzwang = 추크츠방
theme-advantage = 우위 확보
theme-crushing = 결정타
theme-opening = 오프닝
theme-middlegame = 미들게임
theme-endgame = 엔드게임
theme-pawnEndgame = 폰 엔드게임
theme-rookEndgame = 룩 엔드게임

# Errors.

error-no-puzzle = 풀고 있는 퍼즐이 없습니다. /퍼즐 시작 명령어로 시작해 주세요.
error-puzzle-is-over = 이미 끝난 퍼즐입니다. /퍼즐 시작 명령어로 새 퍼즐을 받거나 /퍼즐 상태 명령어로 풀던 퍼즐을 확인해 주세요.
error-unknown-theme = 이 주제의 퍼즐은 없습니다: "{ $theme }". 주제 옵션의 목록에서 골라 주세요.
error-daily-puzzle-is-past = 기간이 지난 퍼즐입니다. /퍼즐 오늘 명령어로 오늘의 퍼즐을 받아 주세요.
error-no-missed-puzzles = 다시 풀 퍼즐이 없습니다. 러시나 레이스에서 틀린 퍼즐은 끝난 뒤 하루 동안 다시 풀 수 있습니다. /퍼즐 러시 명령어로 도전해 보세요.
error-no-own-puzzles = 직접 둔 게임에서 나온 퍼즐이 아직 없습니다. /체스 복기 명령어로 복기하면 이길 기회를 놓친 장면이 퍼즐로 만들어집니다.
