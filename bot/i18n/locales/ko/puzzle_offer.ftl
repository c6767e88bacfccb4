puzzle-offer =
    지금은 기본 제공 퍼즐만 있습니다. database.lichess.org에서 퍼즐 { $count }개를 백그라운드로 더 받을까요?
    약 25 MiB가 필요합니다. y 또는 n을 입력하고 Enter를 누르세요. 그동안에도 봇은 계속 작동합니다.
puzzle-offer-declined = 퍼즐을 받지 않습니다. 나중에 받으려면 다음 명령을 실행하세요: { PROGRAM() } puzzles fetch --limit { $limit }
puzzle-offer-fetching = Lichess 퍼즐을 백그라운드로 받고 있습니다. 도중에 봇을 끄면 다음에 터미널에서 실행할 때 이어서 받습니다.
puzzle-offer-done = Lichess 퍼즐을 모두 받았습니다. 바로 풀 수 있습니다.
puzzle-offer-failed = 퍼즐을 다 받지 못했습니다. 다시 시도하면서 원인을 보려면 다음 명령을 실행하세요: { PROGRAM() } puzzles fetch --limit { $limit }
check-only-bundled-puzzles = 기본 제공 퍼즐만 있어서 자주 푸는 사람에게는 금방 부족해집니다. 더 받으려면 다음 명령을 실행하세요: { PROGRAM() } puzzles fetch --limit 100000
