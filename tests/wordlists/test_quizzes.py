import pytest

from palpite.wordlists import read_text
from palpite.words.entry import Entry

GIFT = """\
// question: 0  name: Switch category
$CATEGORY: $course$/top/Geo

// question: 1
::Q1::[html]<p>Peru\\: qual é a capital?</p>{
\t~Quito#Não
\t=Lima#Boa
}

O rio acaba na {=%100%foz# =embocadura =%50%boca} dele.

O sol é frio.{F}

Quanto é 1 + 2? {#=3:0}

Ligue {
=Duna -> monte de areia
=entre dois morros -> Vale
}
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_gift_gives_the_right_answer_of_each_question(line_end):
    words = read_text(GIFT.replace("\n", line_end))
    assert words.entries == (
        Entry("Lima", "Peru: qual é a capital?", "Geo"),
        Entry("foz", "O rio acaba na ___ dele.", "Geo", also=("embocadura",)),
        Entry("Duna", "monte de areia", "Geo"),
        Entry("Vale", "entre dois morros", "Geo"),
    )
    assert [(row.line, row.code) for row in words.skipped] == [(12, "no_answer"), (14, "no_answer")]


def test_a_hint_about_gift_does_not_make_a_list_one():
    assert read_text("GIFT;tem {=resposta}\nCSV;tabela").entries[1] == Entry("CSV", "tabela")


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Question Text,Question Type,Option 1,Option 2,Correct Answer", "{},Choice,cão,gato,2"),
        ("Question #,Question Text,Answer 1,Answer 2,Correct Answer(s)", "1,{},gato,cão,1"),
        ("Questão;Enunciado;A;B;Gabarito", "1;{};cão;gato;b"),
        ("Pergunta;B;A;Gabarito", "{};gato;cão;B"),
        ("Pergunta;Alternativa A;Alternativa B;Resposta", "{};cão;gato;B"),
        ("Question,Incorrect Answer 1,Correct Answer", "{},cão,gato"),
    ],
)
def test_a_quiz_sheet_gives_its_right_answers(header, row):
    words = read_text(f"{header}\n{row.format('Quem mia?')}")
    assert (words.entries, words.warnings) == ((Entry("gato", "Quem mia?"),), ())


def test_further_right_answers_are_other_forms():
    words = read_text("Pergunta;A;B;C;Correta\nQuem late?;cão;gato;cachorro;A, C")
    assert words.entries == (Entry("cão", "Quem late?", also=("cachorro",)),)
