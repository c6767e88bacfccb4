# Waiting for the engines.

error-too-many-reviews =
    복기는 한 사람이 한 번에 { $limit }개까지 요청할 수 있습니다.
    진행 중인 복기가 끝나면 다시 요청해 주세요.
error-stockfish-resting =
    Stockfish 오류가 반복되어 복기를 잠시 중단했습니다. 컴퓨터와의 게임은 내장 엔진으로 계속됩니다.
    { $minutes }분 후에 다시 시도해 주세요. 문제가 계속되면 봇 운영자에게 알려 주세요. 원인은 봇의 로그에 남습니다.
