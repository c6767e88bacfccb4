import ast
import importlib
import pkgutil
import re
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import bot
import games
from bot.i18n.korean import with_particle
from bot.i18n.words import LANGUAGES, language_of, words
from bot.text.errors import message_id
from games.chess.notation.refusals import MoveRefusal
from games.core.refusal import Refusal
from games.puzzles.picking import MY_GAMES, THEMES

BOT = Path(bot.__file__).parent
SOURCE = [ast.parse(file.read_text(encoding="utf-8")) for file in BOT.rglob("*.py")]
NODES = [node for tree in SOURCE for node in ast.walk(tree)]


class Contents(Visitor):
    def __init__(self, pattern):
        self.variables, self.text = set(), ""
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_TextElement(self, node):
        self.text += node.value


def messages(language):
    found = {}
    for file in (BOT / "i18n" / "locales" / language).iterdir():
        for entry in parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ftl.Junk), f"{file.name}: {entry.content}"
            if isinstance(entry, ftl.Message):
                assert entry.id.name not in found
                found[entry.id.name] = Contents(entry.value)
                found |= {f"{entry.id.name}.{it.id.name}": Contents(it.value) for it in entry.attributes}
    return found


MESSAGES = {language: messages(language) for language in LANGUAGES}


def refusals():
    for package in (bot, games):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not module.name.endswith(("__main__", "rasterise")):
                importlib.import_module(module.name)
    found = [Refusal]
    for kind in found:
        found += kind.__subclasses__()
    return [it for it in found if it not in (Refusal, MoveRefusal) and not it.__module__.startswith("tests")]


def test_both_languages_have_every_message():
    assert MESSAGES["en"].keys() == MESSAGES["ko"].keys()


def test_korean_sentences_are_korean_and_english_ones_are_not():
    for name, message in MESSAGES["ko"].items():
        if re.search("[a-z]+ [a-z]+ [a-z]+", MESSAGES["en"][name].text):
            assert re.search("[가-힣]", message.text), name
    assert [name for name, it in MESSAGES["en"].items() if re.search("[가-힣]", it.text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_is_worded_from_its_own_facts(language):
    kinds = refusals()
    assert sorted(map(message_id, kinds)) == sorted(
        it for it in MESSAGES[language] if it.startswith("error-")
    )
    for kind in kinds:
        assert MESSAGES[language][message_id(kind)].variables <= kind.__dataclass_fields__.keys(), kind


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_that_the_code_names_gets_its_facts(language):
    calls = [
        it for it in NODES if isinstance(it, ast.Call) and re.search(r"(^|[._])say$", ast.unparse(it.func))
    ]
    named = [it for it in calls if isinstance(it.args[0], ast.Constant)]
    assert len(named) > 100
    for call in named:
        needed, given = MESSAGES[language][call.args[0].value].variables, {it.arg for it in call.keywords}
        assert None in given or needed <= given, ast.unparse(call)


def test_no_message_is_left_unused():
    texts = {it.value for it in NODES if isinstance(it, ast.Constant) and isinstance(it.value, str)}
    families = (*(text for text in texts if re.fullmatch("[a-z-]+-", text)), "error-")
    references = "".join(
        file.read_text(encoding="utf-8") for file in (BOT / "i18n" / "locales" / "en").iterdir()
    )
    unused = [it for it in MESSAGES["en"] if it not in texts and not it.startswith(families)]
    endings = [text for text in texts if text.startswith("-")]
    of_the_terminal = {game + end for game in ("bridge", "clues", "duel") for end in endings}
    assert [it for it in unused if f"{{ {it} }}" not in references and it not in of_the_terminal] == []


def test_every_offered_theme_has_a_name():
    assert {f"theme-{it}" for it in (MY_GAMES, *THEMES)} <= MESSAGES["en"].keys()


def test_numbers_are_not_grouped():
    assert "1500" in words("en")("puzzle-difficulty", rating=1500)


@pytest.mark.parametrize(
    ("word", "pair", "joined"),
    [
        ("폰", "이/가", "폰이"),
        ("나이트", "을/를", "나이트를"),
        ("e4", "은/는", "e4는"),
        ("Nf3+", "은/는", "Nf3+은"),
        ("a1", "으로/로", "a1로"),
        ("흑", "으로/로", "흑으로"),
        ("R", "을/를", "R을"),
    ],
)
def test_particles_follow_the_last_sound(word, pair, joined):
    assert with_particle(word, pair) == joined


@pytest.mark.parametrize(
    ("locale", "language"), [("ko", "ko"), ("ko_KR.UTF-8", "ko"), ("kok", "en"), ("ja", "en")]
)
def test_anything_but_korean_gets_english(locale, language):
    assert language_of(locale) == language
