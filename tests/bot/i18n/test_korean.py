"""The Korean messages against the glossary, the requirements and the released names."""

import re

import chess
import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from bot.i18n.korean import with_particle
from bot.i18n.words import words
from tests.bot.i18n.test_words import BOT

say = words("ko")
GLOSSARY = (BOT / "i18n" / "locales" / "GLOSSARY.md").read_text(encoding="utf-8")
LAST_CELLS = "".join(row.split("|")[-2] for row in GLOSSARY.splitlines() if row.startswith("|"))
REJECTED = re.findall("`(.+?)`", LAST_CELLS)
ALLOWED = re.findall("`(.+?)`", GLOSSARY.partition("Allowed all the same:")[2].partition("\n\n")[0])
RELEASED_NAMES = """
    command-bridge=다리 command-bridge-start=시작 command-bridge-move=이동 command-bridge-retry=재시도
    command-bridge-quit=종료 command-bridge-status=상태 command-bridge-daily=오늘
    command-bridge-party=파티 command-chess=체스 command-chess-start=시작 command-chess-move=이동
    command-chess-status=상태 command-chess-board=보드 command-chess-end=종료
    command-chess-resume=이어하기 command-chess-resign=기권 command-chess-abort=취소
    command-chess-draw=무승부 command-chess-undo=무르기 command-chess-hint=힌트
    command-chess-describe=설명 command-chess-history=기보 command-chess-replay=다시보기
    command-chess-review=복기 command-chess-export=내보내기 command-chess-import=가져오기
    command-chess-vote=투표 command-puzzle=퍼즐 command-puzzle-start=시작 command-puzzle-move=이동
    command-puzzle-hint=힌트 command-puzzle-solution=정답 command-puzzle-daily=오늘
    command-puzzle-status=상태 command-stats=전적 command-leaderboard=순위표 command-settings=설정
    command-privacy=개인정보 command-privacy-show=보기 command-privacy-export=내보내기
    command-privacy-forget=삭제 command-help=도움말 command-settings-style=스타일
    command-settings-rules=규칙 option-length=길이 option-direction=방향 option-opponent=상대
    option-anyone=누구나 option-level=레벨 option-color=색 option-rules=규칙 option-clock=시계
    option-rated=레이팅전 option-thread=스레드 option-fen=fen option-move=수 option-style=스타일
    option-flip=뒤집기 option-game=게임 option-format=형식 option-file=파일 option-pgn=pgn
    option-number=번호 option-seconds=초 option-theme=주제 option-rating=레이팅 option-player=대상
    option-board=종목 option-language=언어 option-tidy=정리 option-topic=주제
"""
PERSON = r"\$(?:player|players|receiver|invited|host|opponent|author|name)"
CHANGING_PARTICLE = r"(?:[이가은는을를과와]|으?로|이?나|이?랑|이?라[고면]|이?며|이어야|여야)(?![가-힣])"


def written(pattern):
    """A pattern on one string, with every variant, and `{$name}` or `{CALL($name)}` for each fact."""
    match pattern:
        case ftl.Pattern(elements=parts):
            return "".join(map(written, parts))
        case ftl.TextElement(value=text) | ftl.StringLiteral(value=text):
            return text
        case ftl.Placeable(expression=ftl.SelectExpression(variants=variants)):
            return "\n".join(written(it.value) for it in variants)
        case ftl.Placeable(expression=ftl.StringLiteral(value=text)):
            return text.strip("{}")
        case ftl.Placeable(expression=expression):
            return f"{{{written(expression)}}}"
        case ftl.FunctionReference():
            return f"{pattern.id.name}({','.join(map(written, pattern.arguments.positional))})"
        case ftl.VariableReference():
            return f"${pattern.id.name}"
    return ""


TEXTS = {
    entry.id.name: "\n".join(written(it.value) for it in (entry, *entry.attributes))
    for file in (BOT / "i18n" / "locales" / "ko").iterdir()
    for entry in parse(file.read_text(encoding="utf-8")).body
    if isinstance(entry, ftl.Message)
}


def rejected_in(text):
    for phrase in ALLOWED:
        # A label such as 내 게임 is allowed only on its own or quoted, not inside a sentence.
        label = phrase.startswith("내 ")
        text = re.sub(f"^{phrase}$|`{phrase}`|\\*\\*{phrase}\\*\\*" if label else phrase, "…", text)
    return [found[0] for word in REJECTED if (found := re.search(f"(?<![가-힣]){word}", text))]


def matching(pattern):
    return {name: found for name, text in TEXTS.items() if (found := re.findall(pattern, text))}


def test_no_message_uses_a_word_that_the_glossary_rejects():
    assert {name: found for name, text in TEXTS.items() if (found := rejected_in(text))} == {}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("내 차례가 아닙니다.", ["내"]),
        ("비워 두면 나", ["나"]),
        ("내 게임에서 나온 퍼즐", ["내"]),
        ("체스판에 없는 칸을 입력해주세요.", ["체스판", "입력해주세요"]),
        ("퀸에게 체크된 국면", ["국면", "체크된"]),
        ("1번째 시도", ["1번째 시도"]),
        ("대국이 끝났습니다.", ["대국"]),
        ("나이트 하나는 내보내기, 대국 신청, 재대국, `내 게임`", []),
    ],
)
def test_the_glossary_tells_rejected_words_from_their_lookalikes(text, found):
    assert rejected_in(text) == found


def test_released_command_and_option_names_stay():
    released = dict(it.split("=") for it in RELEASED_NAMES.split())
    assert {name: say(name) for name in released} == released


def test_the_requirements_sentences_stay():
    assert say("bridge-start") == "다리 건너기 게임을 시작합니다."
    assert say("bridge-result") == "최종 게임 결과"
    assert say("bridge-success") == "게임 성공 여부: 성공"
    assert say("bridge-failure") == "게임 성공 여부: 실패"
    assert say("bridge-attempts", attempts=2) == "총 시도한 횟수: 2"
    assert say("error-invalid-length") == "다리 길이는 3부터 20 사이의 숫자여야 합니다."
    assert (say.word("white"), say.word("black")) == ("백", "흑")


def test_no_particle_depends_on_a_persons_name():
    assert matching(rf"JOSA\({PERSON}\b|\{{{PERSON}\}}[가-힣]+") == {}


def test_a_particle_that_changes_is_never_fixed_after_a_fact():
    # 백 and 흑 both end in a consonant.
    assert matching(rf"\{{(?!WORD\(\$(?:color|side|turn)\))[^{{}}]+\}}[`*\"]*{CHANGING_PARTICLE}") == {}


def test_every_particle_pair_has_the_consonants_form_first():
    pairs = {it for found in matching(r"JOSA\([^{}]*,([^,{}]*)\)").values() for it in found}
    assert {"이/가"} <= pairs <= {"이/가", "은/는", "을/를", "과/와", "으로/로", "이나/나", "이라/라"}


@pytest.mark.parametrize("square", chess.SQUARE_NAMES[::9])
def test_a_square_takes_the_particles_of_its_rank(square):
    to, subject = {"1": "로 이", "3": "으로 이", "6": "으로 이", "7": "로 이", "8": "로 이"}.get(
        square[1], "로 가"
    ).split()
    assert say("error-no-piece-reaches", target=square, turn="white", piece="rook").startswith(
        f"{square}{to} 갈"
    )
    blocked = say("error-path-blocked", by=square, square="a2", target="a7", piece="rook")
    assert blocked.startswith(f"{square}{subject} 막혀")


@pytest.mark.parametrize("topic", ["폰은", "나이트는", "비숍은", "룩은", "퀸은", "킹은"])
def test_how_a_piece_moves_is_stated_and_not_requested(topic):
    piece = next(it for it in chess.PIECE_NAMES[1:] if say.word(it) == topic[:-1])
    refusal, rule = say("error-wrong-shape", piece=piece, square="b2", target="h3").splitlines()
    assert refusal == f"b2의 {topic} h3으로 갈 수 없습니다."
    assert re.match(f"{topic} [^.]+ 움직입니다\\.", rule)


@pytest.mark.parametrize(
    "joined",
    ["O-O는", "e8=Q는", "e8=N은", "exd6#은", "N@f2는", "10은", "1500은", "19.5는", "체스960은", "킹 잡기는"],
)
def test_moves_numbers_and_rule_sets_take_the_particle_of_their_reading(joined):
    assert with_particle(joined[:-1], "은/는") == joined
