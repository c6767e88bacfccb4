# Who is ranked, and when the engine is kept from a player.

leaderboard-how-to-rank = -# 다른 사람과도 두는 상대와 레이팅전을 { $games }판 두고, 최근 1년 안에 둔 기록이 있으면 순위에 오릅니다.
leaderboard-banned = 참가가 정지된 동안에는 이 서버의 순위표에 오르지 않습니다.
error-own-clock-is-running = 지금 #{ $id } 게임을 시계를 켜고 두는 중입니다. 그 게임이 끝나야 컴퓨터와 두거나 분석할 수 있습니다.
error-position-in-puzzle = 아직 풀지 않은 퍼즐과 비슷한 포지션입니다. 퍼즐을 풀거나 포기한 뒤에 다시 요청해 주세요.
error-daily-bridge-was-tried = 데이터를 삭제하기 전에 오늘의 다리에 이미 도전했습니다. 내일 다시 도전해 주세요.
