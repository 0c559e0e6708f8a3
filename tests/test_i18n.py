import errno
import pickle

import pytest

from palpite.errors import BadInput, system_cause
from palpite.i18n import _, alphabetical, current_language, ngettext, use_language


def test_a_message_is_translated_when_shown_not_when_made():
    message = _("The word has {length} letters.", length=6)
    assert str(message) == "The word has 6 letters."
    use_language("pt")
    assert str(message) == "A palavra tem 6 letras."


def test_a_count_chooses_the_form():
    forms = (
        "Hard mode: the guess must contain {letter}.",
        "Hard mode: the guess must contain {letter} {count} times.",
    )
    use_language("pt")
    assert str(ngettext(*forms, 1, letter="C")).endswith("a letra C.")
    assert str(ngettext(*forms, 2, letter="C")).endswith("a letra C 2 vezes.")


def test_braces_in_a_value_stay_text():
    assert str(_("Hint: {hint}", hint="{0} {hint}")) == "Hint: {0} {hint}"


@pytest.mark.parametrize(
    ("lang", "language"),
    [("en_US.UTF-8", "en"), ("pt_BR.UTF-8", "pt"), ("de_DE", "pt"), ("C", "pt"), ("en", "en")],
)
def test_lang_chooses_and_portuguese_is_the_fallback(monkeypatch, lang, language):
    for name in ("PALPITE_LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", lang)
    assert current_language() == language


def test_a_refusal_can_cross_between_processes():
    copy = pickle.loads(pickle.dumps(BadInput("game_over", _("This game is over."))))
    assert (type(copy), copy.code, str(copy)) == (BadInput, "game_over", "This game is over.")


def test_names_sort_whatever_their_accents_and_with_numbers_by_value():
    names = ["PC 10", "Bia", "Ana (10)", "PC 9", "Ana (2)", "ana", "Álvaro"]
    in_order = ["Álvaro", "ana", "Ana (2)", "Ana (10)", "Bia", "PC 9", "PC 10"]
    assert sorted(names, key=alphabetical) == in_order


def test_the_systems_usual_causes_are_translated_and_the_others_kept():
    use_language("pt")
    errors = [OSError(errno.ENOENT, "No such file"), OSError(errno.ELOOP, "Too many links")]
    causes = [str(system_cause(error)) for error in errors]
    assert causes == ["O arquivo ou a pasta não existe", "Too many links"]
