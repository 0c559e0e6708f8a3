"""Each thing that a student can do: sent over HTTP, and done to the model beside it."""

from collections import Counter

from hypothesis import note

from tests.features.classrooms.lesson_model import pages
from tests.features.classrooms.lesson_model.marks import Answer, Game, Pupil, plain, slip
from tests.features.classrooms.lesson_model.seats import Claim, Seat, change_hands

DEVICES = ("phone", "tablet", "laptop")


def expect(response, succeeds, codes=()):
    """`codes`, if given, are the refusals that would be right."""
    assert response.is_success == bool(succeeds), response.text
    assert response.status_code < 500, response.text
    if codes and not succeeds:
        assert response.json()["error"]["code"] in codes, response.text
    return response.is_success


def naming(who):
    if isinstance(who, Seat):
        return {"seat": who.id}
    return {"pupil": who.id} if isinstance(who, Pupil) else {"name": who}


class Lesson:
    def __init__(self, client):
        self.client = client
        self.cookies = {}
        self.rooms, self.pupils, self.class_id = [], [], None
        self.linked = {device: {device} for device in DEVICES}
        self.sent = []  # Moves and answers, each as a method and its arguments.
        self.grades = {}  # By seat: the one that the report last showed, and the tick then.
        self.may_move = set()  # The seats whose grades this step concerns.
        self.reached = Counter()

    def send(self, sender, method, path, body=None):
        """One client speaks for everybody, since a client of their own is slower."""
        self.client.cookies = self.cookies.get(sender)
        response = self.client.request(method, path, json=body, headers={"accept-encoding": ""})
        self.cookies[sender] = self.client.cookies
        if method != "GET":
            note(f"    {sender}: {method} {path} {body or ''} -> {response.status_code}")
        return response

    def read(self, reader, path):
        return self.send(reader, "GET", path).raise_for_status()

    def api(self, sender, method, room, route="", **body):
        return self.send(sender, method, f"/api/v1/rooms/{room.code}{route}", body or None)

    def page(self, room, device):
        return self.read(device, f"/sala/{room.code}").text

    def join(self, room, device, who, types_it=False):
        body = {"name": who.name.lower()} if types_it else naming(who)
        response = self.api(device, "POST", room, "/players", **body)
        if seat := room.seat_on(device):
            assert response.json().get("id") == seat.id
        elif expect(response, not (codes := room.against_joining(device, who)), codes):
            seat = room.add_seat(who)
            seat.id, seat.name = response.json()["id"], response.json()["name"]
            room.sit(device, seat)
            change_hands(self.rooms, device, seat)

    def come_back(self, room, device, seat):
        response = self.api(device, "POST", room, "/players", name=seat.name, returning=True)
        is_shared = any(other.device == device for other in room.seats if other is not seat)
        must_ask = seat.was_played or (is_shared and not room.sharing)
        if expect(response, not must_ask, {"seat_in_use", "device_in_use"}):
            assert response.json()["id"] == seat.id
            room.sit(device, seat)
            change_hands(self.rooms, device, seat)

    def claim(self, room, device, who):
        response = self.api(device, "POST", room, "/claim", **naming(who))
        own = [s for s in room.seats if s.device == device and s.name.split(" (")[0] == who]
        who = own[-1] if own else who  # A name asks for the device's own seat of that name.
        if expect(response, room.seat_of(who) or not room.closed, {"room_closed"}):
            room.ask(device, Claim(who))

    def claim_another_name(self, room, device, who):
        response = self.api(device, "POST", room, "/claim", rename=True, **naming(who))
        if expect(response, room.is_free(who, room.held_by(device)), {"seat_in_use"}):
            room.ask(device, Claim(who, renames=room.held_by(device)))

    def withdraw(self, room, device):
        expect(self.api(device, "DELETE", room, "/claim"), True)
        del room.claims[device]

    def not_me(self, room, device):
        seat = room.held_by(device)
        is_final = seat.is_graded and room.is_over
        response = self.api(device, "POST", room, f"/not-me?seat={seat.id}")
        if expect(response, not (seat.was_played or is_final), {"seat_was_played"}):
            room.delete(seat)

    def leave(self, room, device):
        expect(self.api(device, "POST", room, "/leave"), True)
        for each in self.rooms:
            if each.held_by(device):
                each.leave(device)

    def link(self, _room, device, other):
        code = self.send(other, "POST", "/api/v1/me/link-code").json()["code"]
        response = self.send(device, "POST", "/api/v1/me/link", {"code": code})
        if expect(response, other not in self.linked[device]):
            together = self.linked[device] | self.linked[other]
            self.linked |= dict.fromkeys(together, together)

    def erase(self, _room, device):
        expect(self.send(device, "DELETE", "/api/v1/me"), True)
        for each in self.linked[device]:
            self.linked[each] = {each}
            for room in self.rooms:
                room.forget(each)

    def next(self, room, device):
        """The game that the device is now in, if any."""
        seat, response = room.held_by(device), self.api(device, "POST", room, "/next")
        if not seat:
            expect(response, False, {"not_in_the_room", "removed_from_room"})
            return None
        dealt = seat.dealt(room.round)
        due = [word for word in room.to_play(seat) if word in dealt or not room.held]
        assert (response.status_code == 200) == bool(due and not room.closed), response.text
        if response.status_code != 200:
            return None
        view = response.json()
        words = [word for word in due if len(word.text) == len(view["slots"])]
        assert words, f"{view} is none of {due}"
        word = words[0]
        if word not in dealt:
            assert not dealt.keys() & due, "A game was left in play"
            is_asked = room.has_recall and bool(word.hint)
            seat.games.append(Game(view["id"], room.round, word, word.text, is_asked))
        game = seat.dealt(room.round)[word]
        assert (view["id"], view["turn"], view["hint"]) == (game.id, len(game.guesses), word.hint)
        check_view(view, room, seat, game)
        return game

    def move(self, room, device, game, turn, guess):
        body = {"turn": turn, "letter" if len(guess) == 1 else "word": guess.lower()}
        response = self.send(device, "POST", f"/api/v1/games/{game.id}/moves", body)
        self.sent.append((self.move, room, device, game, turn, guess))
        seat = room.seat_on(device)
        if not seat or game not in seat.games:
            expect(response, False, {"no_such_game"})
            assert "view" not in response.text
            return
        is_open = game.counts and game.round == room.round and not (room.closed or seat.is_removed)
        if game.guesses[turn : turn + 1] == [guess]:
            if is_open:
                expect(response, True)
                self.reached["a move sent again"] += 1
        elif not is_open or game.is_over or turn != len(game.guesses):
            expect(response, False)
        else:
            is_spared = seat.is_ticked and guess == slip(game.text) and not game.takes(guess)
            expect(response, not is_spared, {"near_miss"})
            (game.near_misses if is_spared else game.guesses).append(guess)
            game.was_won = game.is_over and game.is_won(seat.is_ticked)
            self.note_typed(room, seat, game, guess, "a guess")
        if response.is_success:
            assert response.json()["turn"] == len(game.guesses)
            check_view(response.json(), room, seat, game)

    def answer(self, room, device, question, typed):
        """`question` may be from a page that was read long ago."""
        body = {"round": question.round, "number": question.number, "question": question.text}
        route = f"/recall?seat={question.seat}"
        response = self.api(device, "POST", room, route, word=typed.lower(), **body)
        self.sent.append((self.answer, room, device, question, typed))
        seat = room.held_by(device)
        if not expect(response, seat and seat.id == question.seat and not room.closed):
            return
        fitting = room.fitting(seat, question.text)
        possible = [game for game in fitting if game in seat.unanswered(room.round)]
        is_due = (question.round, question.number) == room.next_answer(seat)
        if not is_due or question.text not in map(room.question, possible):
            self.reached["an answer that came twice, or too late"] += 1
            return
        if len(possible) > 1:
            self.reached["an answer to a shared question"] += 1
            possible = [g for g in possible if g.text == typed] or self.shown(room, seat, possible)
        seat.answers.append(Answer(typed, possible[0], fitting))
        self.note_typed(room, seat, possible[0], typed, "a recall answer")

    def shown(self, room, seat, games):
        """Only the report tells which of the words that share a question was being asked."""
        name = pages.board(self.read("teacher", f"/sala/{room.code}/professor").text)[seat.id][0]
        students = pages.report(self.read("teacher", f"/sala/{room.code}/relatorio").text)
        answered = {
            (round, plain(word))
            for student, _grade, lines in students
            for (round, word), line in lines.items()
            if student == name and (line.answer or line.outcome == "recalled")
        }
        return [game for game in games if (game.round, game.word.text) in answered]

    def note_typed(self, room, seat, game, typed, kind):
        if room.round == 1:
            self.may_move.add(seat)
        self.reached[kind if room.round == 1 else f"{kind} in a follow-up"] += 1
        if (game.text, typed) in game.word.accepted:
            self.reached["an accepted form typed"] += 1
        elif seat.is_ticked and typed == slip(game.text):
            self.reached["a near miss that counts"] += 1


def may_see(room, seat, game):
    """Whether a game's own student may be told its word."""
    is_known = game.was_won or game.is_won(seat.is_ticked) or seat.is_recalled(game)
    return room.closed or (game.is_over and (is_known or not room.withholds))


def check_view(view, room, seat, game):
    assert (view["status"] != "playing") == game.is_over
    if view["answers"] or view["entries"]:
        assert may_see(room, seat, game), view
        assert [plain(answer) for answer in view["answers"]] == [game.text]
    elif not may_see(room, seat, game):
        slots = [letter and plain(letter) for letter in view["slots"]]
        assert slots == [letter if letter in game.guesses else None for letter in game.text]
