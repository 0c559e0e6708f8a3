"""What a student has earned, by the rules in docs/classrooms.md. It uses nothing of Palpite's."""

import unicodedata
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from itertools import permutations

# Each word, then what it may be corrected to. A place has a length of its own, which tells what was
# dealt. The first two begin alike, so with one hint they share a question.
SPELLINGS = (
    ("teclado", "monitor"),
    ("terminal", "programa"),
    ("codigo", "código", "janela"),
    ("impressora", "compilador"),
)
HINTS = ("tem teclas", "fica na mesa", "tem linhas")
OTHER_ANSWERS = ("BUGIGANGA", "XYZ")
LETTERS_THAT_LOSE = 6


def plain(word):
    return unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode().upper()


def slip(word):
    """The only near miss that is ever typed."""
    return word[:-1]


def one_decimal(number):
    return Decimal(number).quantize(Decimal("0.1"), ROUND_HALF_UP)


@dataclass(eq=False)
class Word:
    spelling: str
    hint: str | None
    voided: bool = False
    accepted: set[tuple[str, str]] = field(default_factory=set)  # For which text, and the answer.

    @property
    def text(self):
        return plain(self.spelling)

    def __repr__(self):
        return self.text


@dataclass(eq=False)
class Game:
    id: str
    round: int
    word: Word
    text: str  # As it was dealt.
    is_asked: bool  # Whether the recall step has a question for it.
    guesses: list[str] = field(default_factory=list)  # One a turn.
    near_misses: list[str] = field(default_factory=list)  # Those that took no turn.
    was_won: bool = False  # As its student was told when it ended. No mark rests on this.

    def __repr__(self):
        return f"{self.text} in round {self.round}"

    @property
    def counts(self):
        return not self.word.voided and self.text == self.word.text

    @property
    def is_over(self):
        letters = set(self.guesses)
        return (
            any(len(guess) > 1 for guess in self.guesses)
            or letters >= set(self.text)
            or len(letters - set(self.text)) >= LETTERS_THAT_LOSE
        )

    def takes(self, typed, is_ticked=False):
        is_near = is_ticked and typed == slip(self.text)
        return typed == self.text or (self.text, typed) in self.word.accepted or is_near

    def is_won(self, is_ticked):
        tried = self.guesses + self.near_misses
        return set(tried) >= set(self.text) or any(self.takes(each, is_ticked) for each in tried)


@dataclass(eq=False)
class Answer:
    typed: str
    game: Game  # The one that was asked.
    fitting: list[Game]  # All that the question could have meant.


@dataclass(eq=False)
class Pupil:
    name: str
    email: str
    number: str = ""
    id: str | None = None
    is_ticked: bool = False
    is_hidden: bool = False

    def __repr__(self):
        return self.name


@dataclass(eq=False)
class Work:
    """All that was typed in one seat. Nothing here holds a mark."""

    pupil: Pupil | None = None
    games: list[Game] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    excused: set[Word] = field(default_factory=set)

    @property
    def is_ticked(self):
        return bool(self.pupil and self.pupil.is_ticked)

    @property
    def was_played(self):
        return any(game.guesses or game.near_misses for game in self.games)

    def dealt(self, round):
        return {game.word: game for game in self.games if game.round == round}

    def answers_in(self, round):
        return [answer for answer in self.answers if answer.game.round == round]

    def typed(self, round):
        games = self.dealt(round).values()
        guesses = {guess for game in games for guess in game.guesses + game.near_misses}
        return guesses | {answer.typed for answer in self.answers_in(round)}

    def answered(self, round):
        """Each answered game's answer. Those to a shared question go where most are right."""
        answers = self.answers_in(round)

        def merit(games):
            pairs = list(zip(games, answers, strict=True))
            right = sum(game.takes(answer.typed, self.is_ticked) for game, answer in pairs)
            return right, sum(game is answer.game for game, answer in pairs)

        ways = [
            games
            for games in permutations(self.dealt(round).values(), len(answers))
            if all(game in answer.fitting for game, answer in zip(games, answers, strict=True))
        ]
        return {game: each.typed for game, each in zip(max(ways, key=merit), answers, strict=True)}

    def is_asked(self, game):
        return (game.is_asked and not self.is_excused(game)) or game in self.answered(game.round)

    def is_recalled(self, game):
        return game.takes(self.answered(game.round).get(game), self.is_ticked)

    def knows(self, game):
        return self.is_recalled(game) if self.is_asked(game) else game.is_won(self.is_ticked)

    def outcome(self, game):
        if not self.counts(game):
            return "voided"
        if self.is_recalled(game):
            return "recalled"
        if game.is_won(self.is_ticked):
            return "solved"
        return "missed" if game.is_over else "unfinished"

    def end_graded_round(self, words):
        """Should a word that is out come back, nobody is charged for what they could not do."""
        dealt = self.dealt(1)
        self.excused = {w for w in words if w.voided or (w in dealt and not dealt[w].counts)}

    def counts(self, game):
        return game.counts and (game.is_over or not self.is_excused(game))

    def is_excused(self, game):
        return game.round == 1 and game.word in self.excused

    def points(self):
        def of(game):
            won = Decimal(game.is_won(self.is_ticked))
            return (won + self.is_recalled(game)) / 2 if self.is_asked(game) else won

        return sum(map(of, filter(self.counts, self.dealt(1).values())), Decimal(0))

    def out_of(self, words):
        return sum(map(self.counts, self.dealt(1).values())) + len(self.not_dealt(words))

    def not_dealt(self, words):
        return [w for w in words if not (w.voided or w in self.excused or w in self.dealt(1))]

    def to_play(self, words, round):
        """The words of a round that are not over yet. Practice has those still unknown."""
        dealt = self.dealt(round)
        earlier = [game for game in self.games if game.round < round]
        latest = {game.word: game for game in earlier}
        known = {word for word, game in latest.items() if self.knows(game)}
        known |= {game.word for game in earlier if not game.counts}
        known |= self.excused if round == 1 else set()
        in_play = [word for word, game in dealt.items() if self.counts(game) and not game.is_over]
        return in_play + [w for w in words if not (w.voided or w in dealt or w in known)]

    def unanswered(self, round):
        answered, games = self.answered(round), self.dealt(round).values()
        return [
            game for game in games if game.counts and self.is_asked(game) and game not in answered
        ]
