import pytest

from palpite.errors import TooLarge
from palpite.wordlists import Layout, read_text
from palpite.wordlists.reading import read_sheet
from palpite.words.entry import Entry

SPOON = Entry("spoon", "colher")


@pytest.mark.parametrize(
    "text",
    [
        "#separator:Semicolon\nspoon;colher",
        "#separator:;\r\n#html:true\r\nspoon;colher",
        "#separator:Pipe\n#notetype:Basic\n#tags:casa aula\nspoon|colher",
        "#separator:Colon\n#html:false\nspoon:colher",
        "#separator:Space\nspoon colher",
        "#separator:\t\nspoon\tcolher",
        "#separator:tab;\n#html:true;\nspoon;colher",
        "#separator:tab\n#notetype column:1\nBasic,spoon,colher",
        "# feito à mão\n#html:false\nspoon,colher\n#fim",
        "#separator:comma\n#columns:Dica,Palavra\ncolher,spoon",
        "#separator:tab\n#columns:Front\tBack\tTags\n#tags column:3\nspoon\tcolher\tcasa",
        '#separator:tab\n#guid column:1\n#notetype column:2\n"#x;9"\tBasic\tspoon\tcolher',
        "#separator:tab\n#deck:1700000000\nspoon\tcolher\tum talher de sopa",
        "#separator:tab\nspoon\tThe spoon fell.\tcolher",
        "#html:true\n<style>p {color: red}</style>spoon\tspoon<hr id=answer>colher<!-- a > b -->",
        "#html:false\nspoon[sound:spoon.mp3]\tcolher[anki:play:a:0]",
    ],
)
def test_the_settings_say_how_to_read_the_notes(text):
    assert read_text(text).entries == (SPOON,)


def test_nothing_is_guessed():
    words = read_text("#separator:tab\n#html:false\nword\thint\n1. FC Köln\t<b>1948</b>")
    assert words.entries == (Entry("word", "hint"), Entry("1. FC Köln", "<b>1948</b>"))


def test_the_innermost_deck_is_the_topic():
    words = read_text("#deck:Geral\n#deck column:1\nInglês::Casa\tspoon\tcolher\n\tsun\tsol")
    assert [entry.topic for entry in words.entries] == ["Casa", "Geral"]


def test_questions_on_the_front_draw_a_warning_and_can_be_swapped():
    text = "#separator:tab\nQual talher serve a sopa?\tcolher"
    assert "guessed_columns" in [warning.code for warning in read_text(text).warnings]
    for column in (1, 2):
        assert read_text(text, Layout(word_column=column)).warnings == ()
    swapped = read_text(text, Layout(word_column=2))
    assert swapped.entries == (Entry("colher", "Qual talher serve a sopa?"),)


@pytest.mark.parametrize("top", ["#separator:tab\n#html:true\n", ""])
def test_each_cloze_of_a_note_is_an_entry(top):
    notes = "{{c1::<b>Lima</b>::cidade}}, capital do {{c2::Peru}}\tAndes\nspoon\tcolher"
    assert read_text(top + notes).entries == (
        Entry("Lima", "___, capital do Peru"),
        Entry("Peru", "Lima, capital do ___"),
        SPOON,
    )
    first = read_sheet((top + notes).encode()).rows[0]
    assert first == ["Lima", "___, capital do Peru", "cidade", "Andes"]


def test_a_note_is_paid_for_once_for_each_cloze():
    with pytest.raises(TooLarge):
        read_text("".join(f"{{{{c1::{number}}}}}" for number in range(1000)) + "x" * 100_000)


def test_the_lines_that_a_template_repeats_are_no_part_of_a_word():
    cards = [("run", "verb"), ("dog", "noun"), ("eat", "verb"), ("R&amp;D", "noun")]
    rows = [f"<div>Unit 1</div><b>{word}</b><br>{kind}\tdica" for word, kind in cards]
    words = read_text("\n".join(["#html:true", *rows]))
    assert [entry.word for entry in words.entries] == ["run", "dog", "eat", "R&D"]
    assert [warning.code for warning in words.warnings] == ["card_template"]
