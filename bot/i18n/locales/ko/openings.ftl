# A family of openings. $key is its English name in plain lower case.

opening-family =
    { $key ->
        [alekhine-defense] 알레힌 디펜스
        [barnes-opening] 반스 오프닝
        [benko-gambit] 벤코 갬빗
        [benoni-defense] 베노니 디펜스
        [bird-opening] 버드 오프닝
        [bishops-opening] 비숍 오프닝
        [caro-kann-defense] 카로칸 디펜스
        [catalan-opening] 카탈란 오프닝
        [center-game] 센터 게임
        [danish-gambit] 대니시 갬빗
        [dutch-defense] 더치 디펜스
        [english-opening] 잉글리시 오프닝
        [englund-gambit] 잉글런드 갬빗
        [four-knights-game] 포 나이츠 게임
        [french-defense] 프렌치 디펜스
        [grob-opening] 그롭 오프닝
        [grunfeld-defense] 그륀펠트 디펜스
        [hungarian-opening] 헝가리안 오프닝
        [indian-defense] 인디언 디펜스
        [italian-game] 이탈리안 게임
        [kings-gambit] 킹즈 갬빗
        [kings-gambit-accepted] 킹즈 갬빗 수락
        [kings-gambit-declined] 킹즈 갬빗 거절
        [kings-indian-attack] 킹즈 인디언 어택
        [kings-indian-defense] 킹즈 인디언 디펜스
        [kings-knight-opening] 킹즈 나이트 오프닝
        [kings-pawn-game] 킹즈 폰 게임
        [kings-pawn-opening] 킹즈 폰 오프닝
        [london-system] 런던 시스템
        [modern-defense] 모던 디펜스
        [nimzo-indian-defense] 님조 인디언 디펜스
        [nimzo-larsen-attack] 님조 라르센 어택
        [nimzowitsch-defense] 님조비치 디펜스
        [owen-defense] 오웬 디펜스
        [petrovs-defense] 페트로프 디펜스
        [philidor-defense] 필리도어 디펜스
        [pirc-defense] 피르츠 디펜스
        [polish-opening] 폴리시 오프닝
        [ponziani-opening] 폰지아니 오프닝
        [queens-gambit] 퀸즈 갬빗
        [queens-gambit-accepted] 퀸즈 갬빗 수락
        [queens-gambit-declined] 퀸즈 갬빗 거절
        [queens-indian-defense] 퀸즈 인디언 디펜스
        [queens-pawn-game] 퀸즈 폰 게임
        [reti-opening] 레티 오프닝
        [ruy-lopez] 루이 로페즈
        [scandinavian-defense] 스칸디나비안 디펜스
        [scotch-game] 스카치 게임
        [semi-slav-defense] 세미 슬라브 디펜스
        [sicilian-defense] 시실리안 디펜스
        [slav-defense] 슬라브 디펜스
        [tarrasch-defense] 타라시 디펜스
        [three-knights-opening] 쓰리 나이츠 오프닝
        [trompowsky-attack] 트롬포스키 어택
        [van-geet-opening] 반 헤이트 오프닝
        [vant-kruijs-opening] 반트 크루이스 오프닝
        [vienna-gambit] 비엔나 갬빗
        [vienna-game] 비엔나 게임
        [zukertort-opening] 주커토르트 오프닝
       *[other] { $family }
    }
