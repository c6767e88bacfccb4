# Threads that are made on a member's behalf.

error-may-not-create-threads =
    새 스레드가 필요한데, 이 채널에서 공개 스레드 만들기 권한이 없습니다.
    관리자에게 권한을 요청해 주세요. 게임이 없는 채널에서는 스레드 없이 둘 수 있습니다.
