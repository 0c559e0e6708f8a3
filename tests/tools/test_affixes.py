import random
import subprocess

import pytest

from tests.support import require
from tools.affixes import Rules, expand
from tools.build_dictionaries import VERO, is_playable, read_vero

AFF = """
SET UTF-8
FLAG UTF-8
FORBIDDENWORD !
TRY abc  # Only for suggestions.

SFX S Y 3
SFX S 0  s   [aeo]
SFX S ão ões ão
SFX S l  is  [^i]l

SFX V Y 2
SFX V er o er
SFX V r  0 .

SFX M N 1
SFX M 0 mente

PFX À Y 2
PFX À 0 re  [^r]
PFX À 0 rer r

PFX C Y 1
PFX C h co h

PFX I N 1
PFX I 0 in .
"""


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ("casa", "casa"),
        ("casa/S", "casa casas"),
        ("canal/S funil/S", "canal canais funil"),
        ("bater/V", "bater bato bate"),
        ("er/V", "er e"),  # A suffix never strips the whole stem.
        ("ler/À roer/À", "ler reler roer rerroer"),
        ("herdar/C dar/C", "herdar coerdar dar"),
        ("bater/VÀ", "bater bato bate rebater rebato rebate"),
        ("leal/MÀ", "leal lealmente releal"),
        ("certo/SI", "certo certos incerto"),
        ("bater/V bato/!", "bater bate"),
    ],
)
def test_entries_expand_to_their_words(entries, words):
    assert set(expand(Rules(AFF), entries.split())) == set(words.split())


@pytest.mark.parametrize(
    "aff",
    ["FLAG long", "SET ISO8859-1", "NEEDAFFIX x", "SFX A Y 1\nSFX A 0 s/B\nSFX B Y 1\nSFX B 0 x"],
)
def test_rules_that_would_expand_wrongly_are_refused(aff):
    with pytest.raises(ValueError, match="Unsupported"):
        Rules(aff)


def accepted_by_hunspell(words):
    command = ["hunspell", "-d", str(VERO), "-i", "utf-8", "-G"]
    options = {"capture_output": True, "encoding": "utf-8", "check": True}
    return set(subprocess.run(command, input="\n".join(words), **options).stdout.split())


@pytest.mark.slow
def test_hunspell_agrees_on_a_sample_of_vero_and_on_near_misses(monkeypatch):
    require("hunspell")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    rng = random.Random(0)
    ours = {word for word in expand(*read_vero()) if word.islower() and is_playable(word)}
    sample = rng.sample(sorted(ours), 20_000)
    tried = {
        *sample,
        *(word[:-1] + rng.choice("aeiosmá") for word in sample),
        *(rng.choice(["a", "re", "des", "in"]) + word for word in sample),
    }
    tried = set(filter(is_playable, tried))
    assert accepted_by_hunspell(tried) == tried & ours
