from functools import reduce

from palpite.games.common import Guess
from palpite.games.forca import Forca
from palpite.games.game import Options
from palpite.games.hardword import Hardword
from palpite.words.entry import Entry


def pool(words):
    return [Entry(word) for word in words.split()]


def hardword(secrets, guesses="", **options):
    return _play(Hardword.start(pool(secrets), Options(**options)), guesses)


def forca(secret, guesses=""):
    return _play(Forca(secret if isinstance(secret, Entry) else Entry(secret)), guesses)


def _play(game, guesses):
    moves = (Guess("letter" if len(text) == 1 else "word", text) for text in guesses.split())
    return reduce(type(game).apply, moves, game)
