import pytest

from palpite.errors import BadInput
from palpite.wordlists import read_text
from palpite.words.entry import Entry

WORDS = (Entry("gato"), Entry("leão"))
HINTED = (Entry("gato", "mia muito"), Entry("leão", "ruge alto"))
GROUPED = (Entry("gato", topic="bicho"), Entry("uva", topic="fruta"))


@pytest.mark.parametrize(
    ("text", "entries", "warnings"),
    [
        ('["gato", "le\\u00e3o"]', WORDS, []),
        ('{"versão": 2, "palavras": ["gato", "leão"]}', WORDS, []),
        ('{"palavras": ["gato", "leão"], "extras": ["uva"]}', WORDS, ["unused_keys"]),
        (
            '{"palavras": ["gato", "leão"], "dicas": ["mia muito", "ruge alto"]}',
            WORDS,
            ["unused_keys"],
        ),
        ('{"palavra": "gato", "dica": "mia muito"}', HINTED[:1], []),
        ('{"lista": [["gato", "mia muito"], ["leão", "ruge alto"]]}', HINTED, []),
        ('[["dica", "palavra"], ["mia muito", "gato"]]', HINTED[:1], []),
        ('[{"palavra": "gato", "termos": ["bichano", "felino"]}]', (Entry("gato", "bichano"),), []),
        ('{"lista": ["gato", "leão"]}', WORDS, []),
        ('{"gato": "mia muito", "leão": "ruge alto"}', HINTED, []),
        ('[{"gato": "mia muito"}, {"leão": "ruge alto"}]', HINTED, []),
        ('[["gato", "mia muito"], ["leão", "ruge alto"]]', HINTED, []),
        ('{"gato": {"dica": "mia muito"}, "leão": {"dica": "ruge alto"}}', HINTED, []),
        (
            '[{"id": 1, "p": "gato", "d": "mia muito"}, {"d": "ruge alto", "p": "leão"}]',
            HINTED,
            [],
        ),
        ('[{"word": "cor", "also": ["tom", "matiz"]}]', (Entry("cor", also=("tom", "matiz")),), []),
        (
            '{"hint": "mia muito", "word": "gato"}\n{"Word": "leão", "Hint": "ruge alto"}',
            HINTED,
            [],
        ),
        ('{"gato": ["mia muito", "caça"], "leão": ["ruge alto"]}', HINTED, ["several_hints"]),
        ('{"bicho": ["gato"], "fruta": ["uva"]}', GROUPED, ["keys_as_topics"]),
        ('{"bicho": [{"word": "gato"}], "fruta": [{"word": "uva"}]}', GROUPED, []),
        (
            '[{"tema": "bicho", "words": ["gato"]}, {"tema": "fruta", "words": ["uva"]}]',
            GROUPED,
            [],
        ),
        (
            '[{"nome": "bicho", "words": ["gato"]}, {"nome": "fruta", "words": ["uva"]}]',
            GROUPED,
            [],
        ),
        (
            '{"uva": "roxa", "uva": "verde"}',
            (Entry("uva", "roxa"), Entry("uva", "verde")),
            ["duplicates"],
        ),
    ],
)
def test_the_usual_shapes_are_read(text, entries, warnings):
    words = read_text(text)
    assert (words.entries, [warning.code for warning in words.warnings]) == (entries, warnings)


def test_a_word_named_like_a_column_does_not_hide_the_others():
    words = read_text('{"gato": ["mia muito"], "termo": ["um jogo"], "rato": ["rói tudo"]}')
    assert [entry.word for entry in words.entries] == ["gato", "termo", "rato"]


def test_a_skipped_object_has_its_line():
    words = read_text('[\n{"word": "gato"},\n\n{"word": 7},\n{"word": null, "hint": "só dica"}]')
    assert [(row.line, row.text) for row in words.skipped] == [(4, "7"), (5, "só dica")]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ('[\n"gato"\n"rato"]', "line 3, column 1"),
        ('// oi\n["gato"]', "line 1"),
        ("['gato']", "line 1"),
    ],
)
def test_broken_json_is_refused_with_its_place(text, place):
    with pytest.raises(BadInput, match=place):
        read_text(text)
