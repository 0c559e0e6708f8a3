import pytest

from palpite.games.offers import offers
from palpite.games.registry import KINDS
from palpite.words import glossary
from palpite.words.entry import Entry
from palpite.words.letters import letters_of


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
