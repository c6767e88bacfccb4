# Buttons.

button-abort = 게임 취소
button-accept = 수락
button-back = 뒤로
button-begin = 시작
button-cancel = 취소
button-continue = 이어하기
button-decline = 거절
button-draw = 무승부
button-first = « 처음
button-flip = 뒤집기
button-fold = 접기
button-following = 다음 ›
button-forget = 내 데이터 삭제
button-hint = 힌트
button-join = 참가
button-last = 끝 »
button-leave = 나가기
button-move = 수 두기
button-new-game = 새 게임
button-next = 다음 퍼즐
button-play = { $move } 두기
button-previous = ‹ 이전
button-rematch = 재대국
button-replay = 다시보기
button-resign = 기권
button-resume = 이어하기
button-review = 복기
button-share = 공유
button-solution = 정답 보기
button-step = 한 수씩 보기
button-undo = 무르기
button-unfold = 펼치기
button-vote = 투표
button-withdraw = 신청 취소

# Small change.

done = 완료했습니다.
cancelled = 아무것도 바뀌지 않았습니다.
hours = { $count }시간
days = { $count }일
daily-streak = 연속 기록은 { $streak }일입니다. 다음 도전은 { $next }에 열립니다.
pictures-not-allowed = -# 그림과 파일을 보내려면 이 채널에서 봇에 파일 첨부 권한이 필요합니다.
permission-attach_files = 파일 첨부
permission-create_public_threads = 공개 스레드 만들기
permission-send_messages_in_threads = 스레드에서 메시지 보내기
permission-view_channel = 채널 보기

# Errors that any command can meet.

error-unexpected-fault =
    봇에 문제가 생겨 요청을 처리하지 못했습니다. 오류는 로그에 남겼습니다.
    게임은 저장되어 있습니다. 상태를 확인한 뒤 다시 시도해 주세요.
error-storage-is-down =
    데이터베이스가 잠겼거나 가득 차서 요청을 처리하지 못했습니다. 바뀐 내용은 없습니다.
    잠시 후 다시 시도해 주세요. 계속되면 봇 운영자에게 알려 주세요.
error-restarting = 봇이 재시작 중이라 요청을 처리하지 못했습니다. 잠시 후 다시 시도해 주세요.
error-stale-button = 그사이 게임이 진행되어 이 버튼은 쓸 수 없습니다. 최신 메시지의 버튼을 누르거나 명령어를 입력해 주세요.
error-outdated-control = 알 수 없는 명령어나 버튼입니다. 쓸 수 있는 기능은 /도움말 명령어로 확인해 주세요.
error-invalid-option = 이 옵션에 쓸 수 없는 값입니다: "{ $value }". 목록에서 골라 주세요.
error-out-of-range =
    { $option ->
        [level] 레벨은 { $low }부터 { $high } 사이의 정수여야 합니다.
        [rating] 레이팅은 { $low }부터 { $high } 사이의 정수여야 합니다.
        [seconds] 투표 시간은 { $low }초부터 { $high }초 사이여야 합니다.
       *[other] { $option } 옵션의 값은 { $low }부터 { $high } 사이의 정수여야 합니다.
    }
error-needs-server = 서버에서만 쓸 수 있는 기능입니다. 서버 채널에서 다시 시도해 주세요.
error-missing-permissions =
    이 채널에서 봇에 다음 권한이 없습니다: { $permissions }
    관리자에게 봇의 권한을 추가해 달라고 한 뒤 다시 시도해 주세요.
error-limit-reached =
    { $work ->
        [review] 복기는 한 시간에 { $limit }번까지 할 수 있습니다.
        [replay] 다시보기는 한 시간에 { $limit }번까지 할 수 있습니다.
        [import] 가져오기는 한 시간에 { $limit }번까지 할 수 있습니다.
        [export] 내보내기는 한 시간에 { $limit }번까지 할 수 있습니다.
        [clue-bridge] 단서 다리는 한 시간에 { $limit }번까지 시작할 수 있습니다.
        [hint] 힌트는 한 시간에 { $limit }번까지 받을 수 있습니다.
        [try] 더 나은 수 찾기는 한 시간에 { $limit }번까지 할 수 있습니다.
        [moderation] 관리 조치는 한 시간에 { $limit }번까지 할 수 있습니다.
        [challenge] 대국 신청은 한 시간에 { $limit }번까지 할 수 있습니다.
        [tournament] 대회는 한 시간에 { $limit }번까지 만들 수 있습니다.
        [study] 연구는 한 시간에 { $limit }번까지 시작할 수 있습니다.
        [evaluation] 엔진 분석은 한 시간에 { $limit }번까지 할 수 있습니다.
        [puzzle-rush] 퍼즐 러시와 레이스는 한 시간에 { $limit }번까지 시작할 수 있습니다.
       *[computer-game] 컴퓨터와 두는 게임은 한 시간에 { $limit }번까지 시작할 수 있습니다.
    }
    { $minutes }분 후에 다시 시도해 주세요.
