import subprocess
import sys

import pytest

from palpite import JogoDaForca, PalpiteError


@pytest.fixture
def game_on(tmp_path):
    def start(word):
        path = tmp_path / "palavras.txt"
        path.write_bytes(f"1\r\n{word};é uma dica\r\n".encode("cp1252"))
        jogo = JogoDaForca(str(path))
        jogo.inicializar()
        return jogo

    return start


def test_it_reads_the_original_format(tmp_path):
    path = tmp_path / "palavras.txt"
    path.write_text("2\nTECLADO;tem teclas\nAção;é um verbo\n", encoding="utf-8")
    jogo = JogoDaForca(path)
    assert (jogo.n, jogo.sorteio, jogo.acertos, jogo.erros) == (2, -1, 0, 0)
    assert (jogo.palavras, jogo.dicas) == (("TECLADO", "ACAO"), ("tem teclas", "é um verbo"))
    jogo.inicializar()
    assert jogo.getDica() == jogo.dicas[jogo.sorteio]
    assert jogo.getPalavra() == "*" * len(jogo.palavras[jogo.sorteio])


def test_with_no_file_it_takes_the_built_in_words():
    assert "KERNEL" in JogoDaForca().palavras


def test_a_letter_gives_its_positions_and_a_hit_for_each(game_on):
    jogo = game_on("Arara")
    assert jogo.jogar("á") == [0, 2, 4]
    assert jogo.jogar("x") is None
    assert (jogo.getPalavra(), jogo.getAcertos(), jogo.getErros()) == ("A*A*A", 3, 1)


def test_playing_a_letter_again_is_an_error(game_on):
    jogo = game_on("ARARA")
    assert [jogo.jogar(letter) for letter in "RRXX"] == [[1, 3], None, None, None]
    assert (jogo.acertos, jogo.erros) == (2, 3)


@pytest.mark.parametrize("letra", ["", "#", "AB", "1", " ", None, 7])
def test_anything_but_one_letter_raises_and_costs_nothing(game_on, letra):
    jogo = game_on("ARARA")
    jogo.jogar("A")
    with pytest.raises(ValueError, match="single letter"):
        jogo.jogar(letra)
    assert (jogo.acertos, jogo.erros) == (3, 0)


@pytest.mark.parametrize("palavra", ["", "  ", "###", None])
def test_an_empty_word_raises_and_costs_nothing(game_on, palavra):
    jogo = game_on("ARARA")
    with pytest.raises(ValueError, match="at least one letter"):
        jogo.advinhar(palavra)
    assert not jogo.terminou()


def test_guessing_after_some_hits_compares_with_the_original_word(game_on):
    jogo = game_on("ARARA")
    jogo.jogar("A")
    assert jogo.advinhar("arara") is True
    assert (jogo.getAcertos(), jogo.getTamanho(), jogo.terminou()) == (5, 5, True)


def test_a_wrong_word_sets_the_errors_to_six(game_on):
    jogo = game_on("ARARA")
    assert jogo.adivinhar("ARARAS") is False
    assert (jogo.getErros(), jogo.terminou()) == (6, True)


def test_winning_on_the_last_life(game_on):
    jogo = game_on("ARARA")
    for letter in "BCDEFAR":
        jogo.jogar(letter)
    assert (jogo.acertos, jogo.erros, jogo.terminou()) == (5, 5, True)


def test_drawing_the_same_word_twice_starts_it_afresh(game_on):
    jogo = game_on("ARARA")
    jogo.jogar("A")
    jogo.jogar("Z")
    jogo.inicializar()
    assert (jogo.palavras, jogo.acertos, jogo.erros) == (("ARARA",), 0, 0)
    assert jogo.jogar("A") == [0, 2, 4]


@pytest.mark.parametrize("guess", ["R2-D2", "rd"])
def test_a_hyphen_or_digit_is_no_part_of_the_word(game_on, guess):
    jogo = game_on("R2-D2")
    assert (jogo.getTamanho(), jogo.jogar("D"), jogo.advinhar(guess)) == (2, [1], True)


def test_a_move_before_the_start_or_after_the_end_raises(game_on):
    finished = game_on("ARARA")
    finished.advinhar("ARARA")
    for jogo in (JogoDaForca(), finished):
        for move in (jogo.jogar, jogo.advinhar):
            with pytest.raises(RuntimeError):
                move("A")


@pytest.mark.parametrize("name", ["palavras", "dicas", "n", "sorteio", "acertos", "erros"])
def test_attributes_are_read_only(game_on, name):
    with pytest.raises(AttributeError):
        setattr(game_on("ARARA"), name, 0)


def test_a_missing_or_empty_file_gets_a_clear_error(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"nada\.txt"):
        JogoDaForca(tmp_path / "nada.txt")
    (tmp_path / "vazio.txt").touch()
    with pytest.raises(PalpiteError, match="no words"):
        JogoDaForca(tmp_path / "vazio.txt")


def test_importing_it_is_silent_and_loads_no_heavy_code():
    program = "import sys, palpite; palpite.JogoDaForca().inicializar(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "palpite" in loaded
    assert not {"fastapi", "starlette", "sqlalchemy", "numpy"} & set(loaded)
