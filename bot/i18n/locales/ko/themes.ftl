# Board themes, for WORD().

word-wood = 나무
word-walnut = 호두나무
word-sand = 모래
word-olive = 올리브
word-forest = 숲
word-mint = 민트
word-ocean = 바다
word-ice = 얼음
word-slate = 청회색
word-lavender = 라벤더
word-rose = 장미
word-coral = 산호
word-night = 밤하늘
word-high-contrast = 고대비
word-safe-blue = 색각 이상용 파랑
word-safe-grey = 색각 이상용 회색
