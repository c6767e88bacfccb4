# Statistics and leaderboards.

rating-provisional = { $rating }? (잠정)
stats-title = ### { $player } 님의 전적
stats-none = 아직 없음
stats-rating = 체스 레이팅: { $rating }
stats-against =
    { $whom ->
        [you] 본인과의 맞대결
        [computer] 컴퓨터 상대
       *[people] 사람 상대
    }: { $wins }승 { $draws }무 { $losses }패
stats-best-level = 이겨 본 최고 레벨: { $level }
stats-puzzles = 퍼즐 레이팅: { $rating } · 성공 { $solved }, 실패 { $failed } · { $streak }일 연속
stats-nothing = 아직 끝낸 게임이나 퍼즐이 없습니다. `/도움말`의 버튼으로 시작해 보세요.
stats-bridges = 건넌 다리: { $crossed }개 · { $streak }일 연속
stats-recent = 최근 게임 열기
stats-plot = 체스 레이팅의 변화 그래프입니다. 처음 { $first }, 현재 { $last }, 최저 { $low }, 최고 { $high }입니다.
leaderboard-title = ### { WORD($board) } 순위표 ({ $page }/{ $pages })
leaderboard-row-chess = { $value } · { $played }전
leaderboard-row-puzzles = { $value } · { $played }문제 성공
leaderboard-row-bridge = 추락·힌트 { $played }번 · 기록 { $value }
leaderboard-row-bridge-streaks = { $value }일 연속 · { $played }번 만에 성공
leaderboard-provisional = **잠정 레이팅:** 기록이 더 쌓이면 순위에 오릅니다
leaderboard-recomputing = -# 결과가 바뀐 게임이 있어 레이팅을 다시 계산하고 있습니다.
leaderboard-own = 본인 순위: { $row }
leaderboard-not-on = 아직 이 순위표에 오르지 않았습니다.
leaderboard-empty-chess = 아직 순위에 오른 사람이 없습니다. `/체스 시작`에서 상대를 고르고 레이팅전을 켜 보세요.
leaderboard-empty-puzzles = 아직 순위에 오른 사람이 없습니다. `/퍼즐 시작`으로 도전해 보세요.
leaderboard-empty-bridge = 아직 오늘의 다리를 건넌 사람이 없습니다. `/다리 오늘`로 도전해 보세요.
leaderboard-empty-bridge-streaks = 아직 순위에 오른 사람이 없습니다. `/다리 오늘`로 도전해 보세요.

# Settings.

settings-title = 이 서버의 설정입니다.
settings-saved = 설정을 저장했습니다.
settings-values =
    - 언어: { WORD($language) } (`{ $language }`)
    - 보드 스타일: { WORD($style) } (`{ $style }`)
    - 기본 규칙: { WORD($rules) } (`{ $rules }`)
    - 정리(수를 입력하면 이전 보드 삭제): { WORD($tidy) }
    - 보드 테마: { WORD($theme) }
    - 시간대: `{ $timezone }`
    - 관리 기록 채널: { $log }
    - 오늘의 퍼즐 채널: { $daily }
    - 오늘의 퍼즐 게시 시각: { $hour }시
command-settings-theme = 테마
    .about = 보드 그림의 기본 테마
word-board-theme = 보드 테마
command-settings-timezone = 시간대
    .about = 이 서버의 시간대 (예: Asia/Seoul)
command-settings-log = 관리기록
    .about = 관리자의 조치를 올릴 채널
command-settings-daily = 오늘의퍼즐
    .about = 오늘의 퍼즐을 올릴 채널
command-settings-hour = 시각
    .about = 오늘의 퍼즐을 올릴 시각 (서버 시간대 기준 0~23시)
command-settings-reset = 초기화
    .about = 채널 게시를 끄거나 기본값으로 되돌릴 설정
word-log-channel = 관리 기록 채널
word-daily-channel = 오늘의 퍼즐 채널
word-daily-hour = 오늘의 퍼즐 게시 시각
word-timezone = 시간대
permission-send_messages = 메시지 보내기
error-unknown-timezone =
    알 수 없는 시간대입니다: { $typed }
    가까운 대도시 이름을 영어로 입력한 뒤 목록에서 골라 주세요. (예: Asia/Seoul)
error-cannot-post-there =
    #{ $channel } 채널에서 봇에 다음 권한이 없습니다: { $permissions }
    권한을 추가하거나 다른 채널을 골라 주세요.
error-bot-not-in-server =
    이 서버에는 명령어만 추가되어 있어 봇이 채널에 글을 올릴 수 없습니다. 이 링크로 봇을 초대해 주세요.
    { $link }
error-set-and-reset = { JOSA(WORD($setting), "을/를") } 바꾸면서 동시에 초기화할 수는 없습니다. 둘 중 하나만 골라 주세요.
error-managers-only = 설정을 보거나 바꾸려면 서버 관리 권한이 필요합니다. 권한이 있는 사람에게 부탁해 주세요.

# Privacy. docs/privacy.md says the same at length.

privacy-notice =
    ### Gambridge가 저장하는 정보
    - Discord 사용자 ID와, 게임을 한 서버·채널·봇 메시지의 ID
    - 메시지에 표시된 적이 있는 서버별 표시 이름
    - 개인 설정, 예약한 프리무브, 브라우저 로그인 기록, 오류가 난 입력 창에 적은 내용(제출에 성공할 때까지)
    - 게임 기록: 수, 시간, 결과, 복기, 시작할 때의 언어, 진행 중인 투표에서 고른 수
    - 실수한 장면으로 만든 훈련 문제와 그 진도, 레슨 진도, 직접 시작한 연구
    - 만들거나 참가한 대회와 그 결과, 시즌 점수, 휴가 기록
    - 레이팅, 퍼즐 풀이 기록, 다리 기록, 연속 기록
    - 차단한 사람, 최근에 대국을 신청한 상대, 본인이 하거나 받은 관리 조치와 그 사유
    - 직접 가져온 PGN 파일에 적힌 대회·대국자 태그

    메시지는 저장하지 않으며 채팅을 읽을 수도 없습니다. 정보를 판매하거나 외부에 제공하지 않습니다. 게임, 전적, 순위는 다른 사용자가 볼 수 있습니다.

    `/개인정보 내보내기`로 본인의 데이터를 받고, `/개인정보 삭제`로 지울 수 있습니다. 서버의 데이터는 봇이 서버에서 나간 지 { $days }일 뒤에 지워지고, 서버 관리 권한이 있으면 `/개인정보 서버삭제`로 바로 지울 수 있습니다. 운영자의 백업에는 이전 사본이 보통 일주일 동안 남습니다. 백업을 복원해도 다시 지울 수 있도록 ID의 해시는 남겨 둡니다.
privacy-exported = 저장된 본인의 데이터를 모두 담은 파일입니다. 다리의 경로, 퍼즐의 정답, 로그인 키, 본인을 차단한 사람, 조치한 관리자는 빠져 있습니다.
privacy-ask-forget = 모든 서버에서 본인의 데이터를 삭제할까요? 끝나지 않은 게임은 기권 처리되고 레이팅, 퍼즐 기록, 연속 기록이 사라집니다. 함께 둔 게임은 상대의 기록에 익명으로 남습니다. 참가 정지와 차단은 풀리지 않습니다. 삭제하면 되돌릴 수 없습니다.
privacy-forgotten = 데이터를 삭제했습니다.
error-export-needs-files = 이 채널에서는 봇에 파일 첨부 권한이 없습니다. 봇에게 DM으로 /개인정보 내보내기 명령어를 써 주세요.
privacy-ask-forget-server = 이 서버에 저장된 데이터를 모두 삭제할까요? 모든 멤버의 게임, 레이팅, 대회, 연구와 참가 정지, 관리 기록, 설정이 사라지고, 진행 중인 게임은 결과 없이 끝납니다. 누가 삭제했는지 이 채널에 알립니다. 삭제하면 되돌릴 수 없습니다.
button-forget-server = 서버 데이터 삭제
privacy-server-forgotten = 이 서버의 데이터를 삭제했습니다.
privacy-server-forgotten-by = { $player } 님이 이 서버의 게임, 레이팅, 대회, 설정을 삭제했습니다.
error-erasing-needs-manager = 서버의 데이터를 삭제하려면 서버 관리 권한이 필요합니다. 본인의 데이터만 지우려면 /개인정보 삭제 명령어를 써 주세요.
error-interrupted = 관련 데이터를 삭제하고 있어서 이 작업을 중단했습니다.
