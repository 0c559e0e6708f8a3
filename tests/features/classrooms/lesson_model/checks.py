"""What must hold after every step."""

from collections import Counter
from decimal import Decimal

from tests.features.classrooms.lesson_model import pages
from tests.features.classrooms.lesson_model.lesson import DEVICES, check_view, may_see
from tests.features.classrooms.lesson_model.marks import SPELLINGS, one_decimal, plain

OUTCOMES = ("recalled", "solved", "missed")


def check_everything(lesson):
    for room in lesson.rooms:
        names = check_board(lesson, room)
        check_report(lesson, room, names)
        check_csv(lesson, room, names)
        for device in DEVICES:
            check_students_page(lesson, room, device)
    check_class(lesson)
    lesson.may_move.clear()


def roll(lesson):
    return [pupil for pupil in lesson.pupils if not pupil.is_hidden]


def check_board(lesson, room):
    """Gives each seat's name, as the teacher's pages have it."""
    page = lesson.read("teacher", f"/sala/{room.code}/professor").text
    cards = pages.board(page)
    assert cards.keys() == {seat.id for seat in room.seats}
    for seat in room.seats:
        card = cards[seat.id]
        seat.name = card.name
        assert (card.status == "removed") == seat.is_removed
        assert card.pupil == (seat.pupil.id if seat.is_on_the_roll else "")
        if seat.is_on_the_roll:
            assert card.full_name == seat.pupil.name
        if not seat.is_removed:
            assert (card.status == "finished") == room.is_finished(seat), (seat, card)
            last = max((game.round for game in seat.games), default=1)
            round = last if room.is_finished(seat) else room.round
            outcomes = Counter(seat.outcome(g) for g in seat.dealt(round).values() if g.is_over)
            assert card.outcomes == {key: outcomes[key] for key in OUTCOMES if outcomes[key]}, seat
    present = [seat.pupil for seat in room.students()]
    missing = [pupil.name for pupil in roll(lesson) if room.has_class and pupil not in present]
    assert sorted(pages.missing_from_board(page)) == sorted(missing)
    check_claims(room, pages.claims(page))
    names = {seat: cards[seat.id].full_name for seat in room.students()}
    assert len(set(names.values())) == len(names), "Two students cannot be told apart"
    return names


def check_claims(room, shown):
    """They are listed oldest first, which tells the ids of those that are new."""
    listed = list(room.listed_claims().values())
    new = [each for each in shown if each not in {claim.id for claim in listed}]
    for claim in listed:
        claim.id = claim.id or (new and new.pop(0))
    assert sorted(shown) == sorted(claim.id or "" for claim in listed)


def check_report(lesson, room, names):
    page = lesson.read("teacher", f"/sala/{room.code}/relatorio").text
    students = {name: (grade, lines) for name, grade, lines in pages.report(page)}
    assert students.keys() == set(names.values())
    for seat, name in names.items():
        grade, lines = students[name]
        # This asks nothing of the model's arithmetic. A removed seat keeps its last grade.
        earlier, was_ticked = lesson.grades.get(seat, (grade, None))
        may_move = seat in lesson.may_move or seat.is_ticked != was_ticked
        assert grade == earlier or may_move, f"The grade of {seat} has moved"
        lesson.grades[seat] = grade, seat.is_ticked
        assert grade == room.grade(seat), seat
        shown = {(round, plain(word)): line.outcome for (round, word), line in lines.items()}
        assert shown == {(game.round, game.word.text): seat.outcome(game) for game in seat.games}, (
            seat
        )
    for seat in lesson.may_move & set(room.seats) - names.keys():
        lesson.grades.pop(seat, None)
    assert pages.marking_buttons(page, "reject") == {
        (place, typed)
        for place, word in enumerate(room.words)
        for text, typed in word.accepted
        if text == word.text
    }
    assert pages.marking_buttons(page, "accept") >= {
        (room.words.index(game.word), typed)
        for seat in names
        for game in seat.dealt(1).values()
        for typed in [seat.answered(1).get(game, ""), *game.guesses * (not game.is_won(True))]
        if game.counts and len(typed) > 1 and not game.takes(typed, seat.is_ticked)
        # A wrong answer to a shared question may be listed under any of its words.
        if all(len(answer.fitting) == 1 for answer in seat.answers if answer.typed == typed)
    }


def check_csv(lesson, room, names):
    titles, *rows = pages.table(lesson.api("teacher", "GET", room, "/results.csv"), ";")
    rows = {(row[0], int(row[1])): dict(zip(map(plain, titles), row, strict=True)) for row in rows}
    assert {name for name, _round in rows} <= set(names.values())
    for seat, name in names.items():
        for game in seat.games:
            assert rows[name, game.round][game.word.text] == seat.outcome(game), (seat, game)
        row = rows.get((name, 1), {})
        assert pages.number(row.get("GRADE")) == room.grade(seat), seat
        if room.grade(seat) is not None:
            assert pages.number(row["POINTS"]) == seat.points(), seat
            assert pages.number(row["OUT OF"]) == seat.out_of(room.words), seat


def check_class(lesson):
    rooms = [room for room in lesson.rooms if room.has_class]
    if not rooms:
        return

    def grade(pupil, room):
        seat = room.seat_of(pupil)
        return room.grade(seat) if seat in room.students() else None

    shown = pages.class_page(lesson.read("teacher", f"/turma/{lesson.class_id}").text)
    assert shown.keys() == {pupil.name for pupil in roll(lesson)}
    for pupil in roll(lesson):
        average, grades = shown[pupil.name]
        assert grades == {room.code: grade(pupil, room) for room in rooms}, pupil
        given = [each for each in grades.values() if each is not None]
        assert average == (one_decimal(Decimal(sum(given)) / len(given)) if given else None)

    averages = {pupil.name: shown[pupil.name][0] for pupil in roll(lesson)}
    files = [(f"/classes/{lesson.class_id}", "number", averages)]
    for room in rooms:
        grades = {pupil.name: grade(pupil, room) for pupil in roll(lesson)}
        files.append((f"/rooms/{room.code}", "email", grades))
    for path, by, grades in files:
        _titles, *rows = pages.table(
            lesson.read("teacher", f"/api/v1{path}/gradebook.csv?by={by}"), ","
        )
        assert {key: (name, pages.number(cell)) for key, name, cell in rows} == {
            getattr(pupil, by): (pupil.name, 10 * grades[pupil.name])
            for pupil in roll(lesson)
            if grades[pupil.name] is not None
        }


def words_in(text):
    """A word that is quoted as the student's own answer tells them nothing."""
    text = plain(text)
    words = {plain(each) for place in SPELLINGS for each in place}
    return {word for word in words if word in text.replace(f"YOU TYPED {word}", "")}


def check_students_page(lesson, room, device):
    seat, page = room.held_by(device), lesson.page(room, device)
    assert pages.seat_shown(page) == (seat and seat.id), device
    question = pages.question(page)
    assert bool(question) == bool(seat and not room.closed and room.to_recall(seat)), seat
    if question:
        assert (question.round, question.number) == room.next_answer(seat)
        assert question.text in map(room.question, room.to_recall(seat))
    has_results = seat and (room.closed or room.is_finished(seat))
    assert pages.own_grade(page) == (room.grade(seat) if has_results else None), device
    allowed = set()
    if has_results:
        allowed = {g.text for g in seat.games if may_see(room, seat, g)}
        allowed |= {word.text for word in room.words if room.closed}
    assert words_in(pages.find("<main>(.*)</main>", page)) <= allowed, device


def check_games_seen(lesson, device):
    """Neither its export nor a game's address shows a device more than its own finished work."""
    exported = lesson.read(device, "/api/v1/me/export").json()["games"]
    views = {game["view"]["id"]: game["view"] for game in exported}
    for room in lesson.rooms:
        for seat in room.seats:
            is_own = seat is room.seat_on(device)
            is_recalling = room.to_recall(seat) and not room.closed
            for game in seat.games:
                if game.id in views:
                    assert is_own, f"{device} exported a game of {seat}"
                    assert not is_recalling, f"{device} exported its answers"
                    check_view(views[game.id], room, seat, game)
            for game in seat.games[-1:]:
                response = lesson.send(device, "GET", f"/api/v1/games/{game.id}")
                if response.is_success:
                    assert is_own, f"{device} opened a game of {seat}"
                    check_view(response.json(), room, seat, game)
