"""The page's script and `page.ftl` name the same messages."""

import re
from pathlib import Path

import bot
from bot.i18n.words import words

SOURCE = "".join(it.read_text("utf-8") for it in Path(bot.__file__).parent.glob("web/page/src/**/*.ts"))
WRITTEN = {it.removeprefix("page-") for it in words("en").templates("page-")}
NAMED = set(re.findall(r'\bsay\("([\w-]+)"', SOURCE))
FAMILIES = tuple(re.findall(r"\bsay\(`([\w-]+)\$", SOURCE))


def test_every_message_that_the_page_names_is_written():
    assert len(NAMED) > 50
    assert sorted(NAMED - WRITTEN) == []


def test_no_message_of_the_page_is_left_unused():
    assert sorted(it for it in WRITTEN - NAMED if not it.startswith(FAMILIES)) == []
