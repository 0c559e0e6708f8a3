"""Every message has a translation with the same values, and no translation is left unused."""

from collections import defaultdict
from functools import cache
from string import Formatter
from unittest.mock import patch

import pytest
import typer
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from palpite.cli.main import app
from palpite.i18n import CATALOGUES, LANGUAGES

SOURCES = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
KEYWORDS = {"_": None, "ngettext": (1, 2), "pattern": None}
OTHER_LANGUAGES = [language for language in LANGUAGES if language != "en"]


@cache
def messages_in_source():
    found = extract_from_dir(CATALOGUES.parent, SOURCES, {"**.html": {"silent": "false"}}, KEYWORDS)
    return {forms(message) for _file, _line, message, *_rest in found} | messages_in_help()


@cache
def messages_in_help():
    """No `_` marks these, so they are noted as each command's help asks for them."""
    commands = [typer.main.get_command(app)]
    with patch("palpite.cli.help_pages.translate_help", side_effect=str) as translate:
        while commands:
            command = commands.pop()
            typer.Context(command).get_help()
            commands += getattr(command, "commands", {}).values()
    return {call.args for call in translate.call_args_list}


def forms(text):
    return (text,) if isinstance(text, str) else tuple(filter(None, text))


def values_in(template):
    return {name for _text, name, *_format in Formatter().parse(template) if name}


@pytest.fixture(scope="module", params=OTHER_LANGUAGES)
def translations(request):
    found = defaultdict(set)
    for path in (CATALOGUES / request.param).glob("*.po"):
        with path.open("rb") as file:
            for message in read_po(file, abort_invalid=True):
                if message.id:
                    found[forms(message.id)].add(forms(message.string))
    return found


def test_no_message_lacks_its_translation(translations):
    assert len(messages_in_source()) > 3
    assert messages_in_source() - translations.keys() == set()


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_help_finds_all_its_texts_in_the_one_file_that_it_reads(language):
    with (CATALOGUES / language / "help.po").open("rb") as file:
        translated = {forms(message.id) for message in read_po(file)}
    assert ("Show this message and exit.",) in messages_in_help()
    assert messages_in_help() - translated == set()


def test_no_translation_is_unused(translations):
    assert translations.keys() - messages_in_source() == set()


def test_catalogues_agree_on_a_message_they_share(translations):
    assert {source: found for source, found in translations.items() if len(found) > 1} == {}


def test_a_translation_has_the_forms_and_values_of_its_message(translations):
    for source, (translated, *_others) in translations.items():
        assert all(translated), source
        assert list(map(values_in, translated)) == list(map(values_in, source)), source
