# The computer's levels.

level-name-1 = 입문
level-name-2 = 초급
level-name-3 = 초중급
level-name-4 = 중급
level-name-5 = 상급
level-name-6 = 고수
level-name-7 = 달인
level-name-8 = 최강

error-too-busy =
    지금은 봇에 요청이 몰려 있습니다.
    잠시 후 다시 시도해 주세요.
error-stockfish-missing =
    레벨 4~8, 복기, 엔진 분석에는 Stockfish가 필요한데 설치되어 있지 않습니다. 레벨 1~3과는 지금도 둘 수 있습니다.
    봇 운영자가 아래와 같이 설치한 뒤 봇을 다시 시작하면 됩니다.
    Debian, Ubuntu: sudo apt install stockfish
    macOS: brew install stockfish
    그 밖의 환경: stockfishchess.org에서 내려받고 STOCKFISH_PATH에 실행 파일 경로를 지정해 주세요.
error-stockfish-failed =
    Stockfish가 응답하지 않습니다. 잠시 후 다시 시도해 주세요.
    문제가 계속되면 봇 운영자에게 알려 주세요. 원인은 봇의 로그에 남습니다.
error-level-needs-standard-rules =
    레벨 { JOSA($level, "은/는") } 표준 체스와 체스960만 지원합니다.
    { WORD($rules) } 규칙에서는 레벨 1, 2, 3 중에서 고르거나, 규칙을 표준으로 바꿔 주세요.
error-review-needs-standard-rules =
    { WORD($rules) } 규칙으로 둔 게임은 복기할 수 없습니다.
    표준 체스나 체스960 게임을 골라 주세요.
error-position-not-analysable =
    표준 체스에서 나올 수 없는 포지션이 있어 Stockfish가 분석할 수 없습니다.
    다른 게임을 골라 주세요.
