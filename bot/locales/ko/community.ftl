# Statistics and leaderboards.

rating-provisional = { $rating }? (잠정)
stats-title = ### { $player } 님의 전적
stats-none = 아직 없음
stats-rating = 체스 레이팅: { $rating }
stats-against =
    { $whom ->
        [you] 나와의 대국
        [computer] 컴퓨터와의 대국
       *[people] 사람과의 대국
    }: { $wins }승 { $draws }무 { $losses }패
stats-best-level = 이긴 최고 레벨: { $level }
stats-puzzles = 퍼즐 레이팅: { $rating } · 성공 { $solved }, 실패 { $failed } · 연속 { $streak }일
stats-no-puzzles = 퍼즐 레이팅: 아직 없음
stats-bridges = 건넌 다리: { $crossed }개 · 연속 { $streak }일
stats-recent = 최근 게임 열기
stats-plot = 체스 레이팅의 변화 그래프입니다. 처음 { $first }, 현재 { $last }, 최저 { $low }, 최고 { $high }입니다.
leaderboard-title = ### { WORD($board) } 순위표 ({ $page }/{ $pages })
leaderboard-row-chess = { $value } · { $played }전
leaderboard-row-puzzles = { $value } · { $played }문제 성공
leaderboard-row-bridge = 연속 { $value }일 · { $played }번 만에 성공
leaderboard-own = 내 순위: { $row }
leaderboard-not-on = 나는 아직 이 순위표에 없습니다.
leaderboard-empty-chess = 아직 아무도 없습니다. `/체스 시작`에서 상대를 고르고 레이팅전을 켜 보세요.
leaderboard-empty-puzzles = 아직 아무도 없습니다. `/퍼즐 시작`으로 도전해 보세요.
leaderboard-empty-bridge = 아직 아무도 없습니다. `/다리 오늘`로 도전해 보세요.

# Settings.

settings-title = 이 서버의 설정입니다.
settings-saved = 설정을 저장했습니다.
settings-values =
    - 언어: { WORD($language) } (`{ $language }`)
    - 보드 스타일: { WORD($style) } (`{ $style }`)
    - 기본 규칙: { WORD($rules) } (`{ $rules }`)
    - 정리(수를 입력하면 이전 보드를 지움): { WORD($tidy) }
error-managers-only = 설정에는 서버 관리 권한이 필요합니다. 권한이 있는 사람에게 부탁해 주세요.

# Privacy. docs/privacy.md says the same at length.

privacy-notice =
    ### Gambridge가 보관하는 정보
    - Discord 사용자 ID와, 게임을 한 서버·채널·봇 메시지의 ID
    - 게임 기록: 수, 시간, 결과, 복기, 시작할 때의 언어, 진행 중인 투표에 낸 표
    - 레이팅, 퍼즐 풀이 기록, 다리 기록, 연속 기록
    - 직접 가져온 PGN 파일에 적힌 대회·대국자 태그

    Discord 이름과 메시지는 저장하지 않으며 채팅을 읽을 수도 없습니다. 정보를 판매하거나 외부에 제공하지 않습니다. 게임, 전적, 순위는 다른 사용자가 볼 수 있습니다.

    `/개인정보 내보내기`로 내 데이터를 받고, `/개인정보 삭제`로 지울 수 있습니다. 서버의 데이터는 봇이 서버에서 나간 지 { $days }일 뒤에 지워집니다. 운영자의 백업에는 이전 사본이 남아 있을 수 있습니다.
privacy-exported = 나에 관해 저장된 정보를 모두 담은 파일입니다. 다리의 경로와 퍼즐의 정답은 빠져 있습니다.
privacy-ask-forget = 모든 서버에서 내 데이터를 삭제할까요? 끝나지 않은 게임은 기권 처리되고 레이팅, 퍼즐, 연속 기록이 사라집니다. 상대의 기록에는 내 정보가 빠진 채로 게임이 남습니다. 되돌릴 수 없습니다.
privacy-forgotten = 데이터를 삭제했습니다.
error-export-needs-files = 이 채널에는 파일 첨부 권한이 없습니다. 봇과의 DM에서 /개인정보 내보내기 명령어를 써 주세요.
