# gambridge play

terminal-ask-game = 어느 게임을 할까요? (다리 건너기: bridge, 체스: chess, 단서 다리: clues, 다리 대결: duel)
terminal-ask-new-or-saved = 저장된 게임이 있습니다. 새로 시작할까요, 이어서 할까요? (새 게임: new, 이어하기: saved)
terminal-ask-new-or-numbered = 저장된 게임이 있습니다. 새로 시작할까요, 이어서 할까요? (새 게임: new, 최근 게임 이어하기: saved, 또는 게임 번호)
terminal-chess-welcome = 체스 게임을 시작합니다.
terminal-chess-commands =
    > 게임 시작: start
    > 이동: move 출발칸 도착칸 - 예: move b2 b3 (또는 Nf3만 입력)
    > 점수 보기: status
    > 저장하고 종료: end
    > 그 밖에: board(보드), undo(무르기), hint(힌트), resign(기권), history(기보), describe(설명), pgn, help(도움말)
terminal-ask-start = start 또는 end를 입력해 주세요.
terminal-ask-command = 명령어를 입력해 주세요. (move b2 b3, status, end)
terminal-ask-again = 컴퓨터가 아직 두지 못했습니다. 다시 시도하려면 Enter를 누르고, 종료하려면 end를 입력해 주세요.
terminal-ask-promotion = 폰을 어떤 기물로 승격할까요? ({ $pieces })
terminal-ask-resign = 기권할까요? (예: yes, 아니요: no)
terminal-ask-which-game = 파일에 게임이 { $count }개 있습니다. 몇 번 게임을 불러올까요? (1~{ $count })
terminal-saved = 게임을 저장했습니다.
terminal-left = 종료합니다. 진행 중이던 게임은 저장되어 있습니다.
terminal-worker-failed = 계산이 중단되었거나 너무 오래 걸려 처리하지 못했습니다. 바뀐 내용은 없습니다. 다시 시도해 주세요.
error-not-a-game-number = 1부터 { $count } 사이의 번호나 end를 입력해 주세요.
error-put-away-elsewhere = 다른 터미널에서 이 게임을 보관했습니다. 이어서 하려면 start, 종료하려면 end를 입력해 주세요.
error-not-a-choice = 다음 중 하나를 입력해 주세요: { $choices }
error-blank-command = 아무것도 입력하지 않았습니다. start, move b2 b3, status, end 중 하나를 입력해 주세요.
error-unknown-command = 없는 명령어입니다: "{ $typed }". start, move b2 b3, status, end 중 하나를 입력해 주세요.
error-not-started = 게임이 아직 시작되지 않았습니다. 먼저 start를 입력해 주세요.
error-already-started = 이미 게임이 진행 중입니다. 수를 입력하거나, end로 저장하고 종료해 주세요.
error-chess-options-only = --rules, --level, --color, --pgn은 체스용 옵션입니다. 다리 건너기에서는 빼 주세요.
error-grade-needs-its-game = --grade는 clues와 duel에서만 쓰는 옵션입니다. 예: play clues --grade hard
error-pgn-brings-its-own = --pgn으로 불러온 게임은 파일에 적힌 규칙에 따라 자유 보드로 열립니다. --rules, --level, --color는 빼 주세요.
