from random import Random

import pytest

from palpite.errors import BadInput
from palpite.games.common import Guess
from palpite.games.dealing import GameRequest, admit, deal, deal_secret, offers
from palpite.games.registry import KINDS
from palpite.words import glossary
from palpite.words.entry import Entry
from palpite.words.letters import letters_of


def entries(words):
    return [Entry(word) for word in words.split()]


def order(kind, **choices):
    return GameRequest(kind=kind, **{"language": "pt", **choices})


def test_hardword_deals_six_letters_by_default_and_checks_the_dictionary():
    game = deal(order("hardword"), Random(1))
    assert game.length == 6
    with pytest.raises(BadInput, match="not in the dictionary"):
        admit(game, Guess("word", "zzzzzz"), "pt")


def test_language_topic_and_length_choose_the_pool():
    game = deal(order("forca", language="en", topic="animals", length=5), Random(1))
    assert game.secret in glossary.entries("en", "animals")
    assert len(game.letters) == 5


def test_with_ones_own_list_or_secret_every_guess_is_known():
    listed = deal(order("hardword"), Random(1), entries("Wi-Fi bit byte"))
    for game in (listed, deal_secret(order("hardword"), Entry("byte"))):
        assert game.secrets == (Entry("byte"),)
        assert admit(game, Guess("word", "zzzz"), "pt").text == "ZZZZ"


def test_a_word_does_not_come_back_until_the_others_have_been_seen():
    pool, rng, seen = entries("bit byte rede fila BYTE pilha"), Random(1), []
    for _ in range(15):
        seen.append(deal(order("forca"), rng, pool, seen).secret.word.lower())
    assert all(len(set(seen[start : start + 5])) == 5 for start in range(11))


def test_several_boards_get_different_words_of_one_length():
    game = deal(order("hardword", board_count=2), Random(1), entries("ação acao pilha rede kernel"))
    assert game.length == 4
    assert Entry("rede") in game.secrets


@pytest.mark.parametrize("choices", [{"length": 9}, {"board_count": 2}])
def test_a_list_with_no_fitting_word_is_refused(choices):
    with pytest.raises(BadInput) as refusal:
        deal(order("hardword", **choices), Random(1), entries("byte pilha"))
    assert refusal.value.code == "no_words"


@pytest.mark.parametrize("secret", ["bit", "wi-fi", "ipv6", "interpretador"])
def test_a_hardword_secret_must_be_four_to_eleven_letters_alone(secret):
    with pytest.raises(BadInput) as refusal:
        deal_secret(GameRequest(kind="hardword", language="pt"), Entry(secret))
    assert refusal.value.code == "unfit_secret"


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_topic_offers_some_length_and_each_has_five_words(kind):
    for language, topics in offers(kind, None).items():
        for topic, lengths in topics.items():
            fitting = [entry for entry in glossary.entries(language, topic) if kind.fits(entry)]
            sizes = [len(letters_of(entry.word)) for entry in fitting]
            assert min(map(sizes.count, lengths)) >= 5


def test_a_servers_list_offers_what_it_has_for_each_game():
    words = [Entry("gato")] * 5 + [Entry("wi-fis")] * 5 + [Entry("cavalo")] * 4
    assert offers(KINDS["forca"], words)["pt"] == {"computing": [4, 5]}
    assert offers(KINDS["hardword"], words)["pt"] == {"computing": [4]}
