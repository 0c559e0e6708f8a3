"""A teacher and three devices, who do everything in any order."""

from random import Random

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.features.classrooms.lesson_model import checks, pages
from tests.features.classrooms.lesson_model.lesson import DEVICES, Lesson
from tests.features.classrooms.lesson_model.marks import (
    HINTS,
    OTHER_ANSWERS,
    SPELLINGS,
    Pupil,
    Word,
    slip,
)
from tests.features.classrooms.lesson_model.seats import Room
from tests.features.classrooms.lesson_model.teacher import Teacher

ROLL = ("Ana Lima", "Ana Reis", "Bia Rocha", "Caio Dias")
NEWCOMERS = ("Abel Nunes", "Adão Prado")
GUESTS = ("Zeca", "Yara")
FIRST_HINTS = ((0, 0, 2, None), (0, 1, 2, None), (0, 0, 0, 1))


def new_pupil(name, number):
    return Pupil(name, f"student{number}@example.org", f"{number:03}")


class Classroom(RuleBasedStateMachine):
    """It has one rule, which chooses among the actions that are possible, by their weights.

    With a rule for each, Hypothesis would weigh them alike and switch half of them off in each
    example, and few students would ever reach the recall step.
    """

    def __init__(self, client, clock):
        super().__init__()
        self.lesson = Lesson(client)
        self.teacher = Teacher(self.lesson, clock)
        self.open_pages = []  # Questions that were read, and not answered then.

    @initialize(data=st.data())
    def begin(self, data):
        self.data, self.offsets = data, Random(data.draw(st.integers()))
        self.lesson.pupils = [new_pupil(name, n) for n, name in enumerate(ROLL, 1)]
        self.lesson.pupils[0].is_ticked = self.pick([True, False])
        self.teacher.save_roll()
        self.make_room()
        (room,) = self.lesson.rooms
        for device, who in zip(DEVICES[:2], self.anybody(room), strict=False):
            self.lesson.join(room, device, who)
        if self.pick([True, True, False]):
            self.play_the_games(room, DEVICES[0])

    @rule()
    def act(self):
        room = self.pick(self.lesson.rooms)
        possible = [
            (action, targets)
            for weight, action, targets in self.students_actions(room) + self.teachers_actions(room)
            for _ in range(weight if targets else 0)
        ]
        action, targets = self.pick(possible)
        target = self.pick(targets)
        note(f"  {room}: {action.__name__} {target}")
        self.lesson.reached.update(["steps", action.__name__])
        action(room, *target)

    @invariant()
    def everything_agrees(self):
        checks.check_everything(self.lesson)

    def pick(self, choices):
        """Hypothesis favours zeros and repeats, which the offset turns into even chances."""
        drawn = self.data.draw(st.integers(0, len(choices) - 1))
        return choices[(drawn + self.offsets.randrange(len(choices))) % len(choices)]

    def students_actions(self, room):
        """Each has a weight, a method, and the arguments that it could be given now."""
        lesson, devices = self.lesson, [(device,) for device in DEVICES]
        seated = [(device,) for device in DEVICES if room.held_by(device)]
        outside = [device for device in devices if device not in seated]
        working = [
            (d,) for (d,) in seated if not (room.closed or room.is_finished(room.held_by(d)))
        ]
        recalling = [(d,) for (d,) in working if room.to_recall(room.held_by(d))]
        left = [(d, seat) for (d,) in outside if not room.seat_on(d) for seat in room.left_on(d)]
        return [
            (9, self.join, outside),
            (4, self.claim, outside),
            (4, lesson.come_back, left),
            (3, self.claim_another_name, seated),
            (1, lesson.withdraw, [(device,) for device in room.claims]),
            (2, lesson.not_me, seated),
            (2, lesson.leave, seated),
            (1, lesson.link, [(one, other) for one in DEVICES for other in DEVICES]),
            (1, lesson.erase, devices),
            (3, self.look_around, devices),
            (2, lesson.next, devices),
            (6, self.work, working),
            (3, self.spell, working),
            (14, self.play_the_games, [each for each in working if each not in recalling]),
            (8, self.answer, recalling),
            (4, self.answer_all, recalling),
            (8, self.answer_after_a_marking, recalling),
            (2, self.answer_an_old_page, [(0,)] if self.open_pages else []),
            (2, self.guess_in_any_game, [(d, g) for d in DEVICES for g in games_of(room)]),
            (3, self.send_again, [(back,) for back in range(1, 6)][: len(lesson.sent)]),
        ]

    def teachers_actions(self, room):
        teacher, pupils, once = self.teacher, self.lesson.pupils, [()]
        claims = [(device,) for device in room.listed_claims()]
        seats = [(seat,) for seat in room.seats]
        roll = checks.roll(self.lesson) if room.has_class else []
        switches = ["locked", "held", "closed", "sharing"]
        is_on = {each: getattr(room, each) != (each == "sharing") for each in switches}
        is_anyone_done = any(map(room.is_finished, room.students()))
        return [
            (14, teacher.approve, claims),
            (2, teacher.decline, claims),
            (2, teacher.remove_or_readmit, seats),
            (1, teacher.detach, seats),
            (2, teacher.assign, [(seat, pupil) for seat in room.students() for pupil in roll]),
            (16, self.mark, once),
            (3, self.tick, [(pupil,) for pupil in roll]),
            (4, self.edit_the_roll, [(pupil,) for pupil in pupils]),
            (4, teacher.switch, [(each,) for each in [*switches, "closed"]]),
            (8, teacher.switch, [(each,) for each in switches if is_on[each]]),
            (1, teacher.set_deadline, [] if room.closed else once),
            (4, teacher.wait_an_hour, once if room.deadline and not room.closed else []),
            (4, teacher.follow_up, once if is_anyone_done and room.round < 3 else []),
            (4, self.next_lesson, once if is_anyone_done and len(self.lesson.rooms) < 2 else []),
        ]

    def anybody(self, room):
        return [*(checks.roll(self.lesson) * 2 if room.has_class else []), *GUESTS]

    def join(self, room, device):
        who = self.pick(self.anybody(room))
        self.lesson.join(room, device, who, isinstance(who, Pupil) and self.pick([False, True]))

    def claim(self, room, device):
        self.lesson.claim(room, device, self.pick(room.students() + self.anybody(room)))

    def claim_another_name(self, room, device):
        self.lesson.claim_another_name(room, device, self.pick(self.anybody(room)))

    def look_around(self, _room, device):
        checks.check_games_seen(self.lesson, device)

    def an_answer_to(self, game):
        accepted = sorted(typed for _text, typed in game.word.accepted)
        return self.pick([*[game.text] * 3, *[slip(game.text)] * 2, *OTHER_ANSWERS, *accepted * 3])

    def work(self, room, device):
        """One move, or else one answer."""
        if game := self.lesson.next(room, device):
            guess = self.pick([self.an_answer_to(game), self.pick([*game.text, *"BFKQWY"])])
            if guess not in game.guesses:
                self.lesson.move(room, device, game, len(game.guesses), guess)
        elif room.to_recall(room.held_by(device)):
            self.answer(room, device)

    def spell(self, room, device):
        if game := self.lesson.next(room, device):
            for letter in self.pick([game.text, "BFKQWY"]):
                if letter not in game.guesses and not game.is_over:
                    self.lesson.move(room, device, game, len(game.guesses), letter)

    def play_the_games(self, room, device):
        while game := self.lesson.next(room, device):
            guess = self.pick(OTHER_ANSWERS) if game.near_misses else self.an_answer_to(game)
            self.lesson.move(room, device, game, len(game.guesses), guess)
        checks.check_games_seen(self.lesson, device)

    def read_question(self, room, device):
        """The question on the device's page, and something to answer."""
        question = pages.question(self.lesson.page(room, device))
        fitting = room.fitting(room.held_by(device), question.text)
        typed = self.an_answer_to(self.pick(fitting))
        # A blank would hide which of the words that share a question was asked.
        return question, self.pick([typed] * 5 + [""]) if len(fitting) == 1 else typed

    def answer(self, room, device):
        self.lesson.answer(room, device, *self.read_question(room, device))

    def answer_all(self, room, device):
        while room.to_recall(room.held_by(device)):
            self.answer(room, device)

    def answer_after_a_marking(self, room, device):
        self.open_pages.append((room, device, *self.read_question(room, device)))
        self.mark(room)
        checks.check_everything(self.lesson)
        if self.pick([True, True, False]):
            self.answer_an_old_page(room, -1)

    def answer_an_old_page(self, _room, which):
        self.lesson.answer(*self.open_pages.pop(which))

    def guess_in_any_game(self, room, device, game):
        self.lesson.move(room, device, game, len(game.guesses), game.text)

    def send_again(self, _room, back):
        send, *arguments = self.lesson.sent[-back]
        send(*arguments)

    def mark(self, room):
        teacher, word = self.teacher, self.pick(room.words)
        spellings = SPELLINGS[room.words.index(word)]
        kind = self.pick(["accept"] * 3 + ["hint", "take back"] * 2 + ["void", "correct"])
        if kind == "take back":
            self.take_back(room)
        elif kind == "accept":
            typed = self.pick([slip(word.text), *OTHER_ANSWERS])
            teacher.accept_or_undo(room, word, typed)
        elif kind == "hint":
            teacher.set_hint(room, word, self.pick([None, *HINTS]))
        elif kind == "correct":
            teacher.correct(room, word, self.pick([s for s in spellings if s != word.spelling]))
        elif word.voided or sum(not each.voided for each in room.words) > 1:
            teacher.void_or_restore(room, word)

    def take_back(self, room):
        """Every marking that there is to take back, of one word that has some."""
        marked = [
            (word, spellings[0])
            for word, spellings in zip(room.words, SPELLINGS, strict=True)
            if word.voided or word.accepted or word.spelling != spellings[0]
        ]
        for word, first in [self.pick(marked)] if marked else []:
            if word.voided:
                self.teacher.void_or_restore(room, word)
            elif word.spelling != first:
                self.teacher.correct(room, word, first)
            elif forms := sorted(typed for text, typed in word.accepted if text == word.text):
                self.teacher.accept_or_undo(room, word, forms[0])

    def tick(self, _room, pupil):
        self.teacher.tick(pupil)

    def edit_the_roll(self, _room, pupil):
        pupils, edit = self.lesson.pupils, self.pick(["hide", "rename", "add", "renumber"])
        if pupil.is_hidden or (edit == "hide" and len(checks.roll(self.lesson)) > 2):
            pupil.is_hidden = not pupil.is_hidden
        elif edit == "rename":
            pupil.name = pupil.name[:-1] if pupil.name.endswith("z") else pupil.name + "z"
        else:
            if edit == "add" and (newcomers := NEWCOMERS[len(pupils) - len(ROLL) :]):
                pupils.insert(0, new_pupil(newcomers[0], len(pupils) + 1))
            else:
                pupils.append(pupils.pop(0))
            for number, each in enumerate(pupils, 1):
                each.number = f"{number:03}"
        self.teacher.save_roll(as_text=self.pick([False, True]))

    def next_lesson(self, _room):
        self.make_room()
        self.join(self.lesson.rooms[-1], self.pick(DEVICES))

    def make_room(self):
        hints = [None if n is None else HINTS[n] for n in self.pick(FIRST_HINTS)]
        words = [Word(each[0], hint) for each, hint in zip(SPELLINGS, hints, strict=True)]
        room = Room(
            f"Lesson {len(self.lesson.rooms) + 1}",
            words,
            has_class=self.pick([True] * 5 + [False]),
            has_recall=self.pick([True] * 3 + [False]),
            withholds=self.pick([True, False]),
        )
        self.teacher.make_room(room)


def games_of(room):
    return [game for seat in room.seats for game in seat.games[-2:]]
