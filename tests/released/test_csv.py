"""Each CSV keeps its columns, in their places: teachers have formulas that read them."""

from codecs import BOM_UTF8

import pytest

from tests.released.client import open_client
from tests.released.compare import known_columns, read_csv
from tests.released.history import Player
from tests.support import palpite

ROOM_RESULTS = {
    "en": """\
Student;Round;Recalled;Solved;Missed;AÇÃO;Grade;Points;Out of;Recalled, but lost the game;\
Not asked from a hint;Question not reached;Voided;Near misses count
'=Eva;1;0;0;0;;0,0;0;1;;;;;
Ana;1;1;0;0;recalled;10,0;1,0;1;;;;;
Beto;1;0;1;0;solved;5,0;0,5;1;;;AÇÃO;;
Caio;1;0;0;1;missed;0,0;0,0;1;;;AÇÃO;;
Dora;1;0;0;0;unfinished;0,0;0,0;1;;;AÇÃO;;
""",
    "pt": """\
Estudante;Rodada;Lembrou;Resolveu;Errou;AÇÃO;Nota
'=Eva;1;0;0;0;;0,0
Ana;1;1;0;0;lembrou;10,0
Beto;1;0;1;0;resolveu;5,0
Caio;1;0;0;1;errou;0,0
Dora;1;0;0;0;não terminou;0,0
""",
}
GRADE_TITLES = {
    "en": ["Program", "Passed", "Scenarios", "doubles", "triples", "Failures"],
    "pt": ["Programa", "Aprovados", "Cenários", "doubles", "triples", "Falhas"],
}
SCENARIOS = """
[[scenario]]
name = "doubles"
set.registers.R0 = 21
expect.registers.R0 = 42
[[scenario]]
name = "triples"
set.registers.R0 = 21
expect.registers.R0 = 63
"""


def rows_of(data):
    assert data.startswith(BOM_UTF8)  # Without it, Excel garbles the accents.
    return read_csv(data.decode("utf-8-sig"))


@pytest.mark.parametrize("language", ROOM_RESULTS)
def test_the_results_of_a_room(language, tmp_path):
    moves = {"Ana": ["acao"], "Beto": ["acao"], "Caio": ["errada"], "Dora": ["A"]}
    with open_client(f"sqlite:///{tmp_path / 'new.db'}") as client:
        client.headers["accept-language"] = language
        teacher = Player(client, "Teacher")
        room = teacher.post("/rooms", kind="forca", words="ação;o que se faz", recall=True)
        path = f"/rooms/{room['code']}"
        teacher.post(f"{path}/players", name="=Eva")
        for name in moves:
            student = Player(client, name)
            student.post(f"{path}/players", name=name)
            student.play(student.post(f"{path}/next"), moves[name])
        Player(client, "Ana").post(f"{path}/recall", round=1, number=1, word="acao")
        results = teacher.send("GET", f"/api/v1{path}/results.csv", room["teacher_token"])
    then = read_csv(ROOM_RESULTS[language])
    assert known_columns(rows_of(results.content), then) == then


@pytest.mark.parametrize("language", GRADE_TITLES)
def test_the_grades_of_cesar_programs(language, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "s.toml").write_text(SCENARIOS)
    (tmp_path / "ana.ced").write_text(" ASL R0\n HLT\n")
    result = palpite(
        "cesar", "test", "s.toml", "ana.ced", "--csv", "out.csv", PALPITE_LANGUAGE=language
    )
    assert result.returncode == 3
    rows = rows_of((tmp_path / "out.csv").read_bytes())
    titles, (*marks, failures) = known_columns(rows, [GRADE_TITLES[language]])
    assert titles == GRADE_TITLES[language]
    assert marks == ["ana.ced", "1", "2", "1", "0"]
    assert "triples" in failures


def test_a_converted_word_list(tmp_path):
    """Its columns have no titles, and the original programs would not read one more."""
    words, out = tmp_path / "words.csv", tmp_path / "out.txt"
    words.write_text("palavra,dica\nação,O que se faz\nrede,Liga tudo\n", encoding="utf-8")
    assert palpite("words", "convert", words, out).returncode == 0
    assert out.read_bytes() == b"2\nACAO;O que se faz\nREDE;Liga tudo\n"
