# Threads that are made on a member's behalf.

error-may-not-create-threads =
    새 스레드가 필요한데, 이 채널에서 공개 스레드 만들기 권한이 없습니다.
    관리자에게 권한을 요청하거나, 스레드 없이 채널에서 바로 둬 주세요.
error-too-many-own-threads =
    스레드에서 동시에 진행할 수 있는 게임은 한 사람당 { $most }개까지인데, 이 게임을 신청한 사람이 한도에 이르렀습니다.
    게임 하나를 마치거나 보관한 뒤(/체스 종료) 다시 시도하거나, 게임이 없는 채널을 이용해 주세요.
error-too-many-new-threads =
    스레드는 한 사람당 한 시간에 { $most }개까지 만들 수 있는데, 이 게임을 신청한 사람이 한도에 이르렀습니다.
    { $minutes }분 후에 다시 시도하거나, 게임이 없는 채널을 이용해 주세요.
