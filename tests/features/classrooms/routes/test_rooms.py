import html
import io
import re
import zipfile
from datetime import timedelta

import pytest

from palpite.db.tables import metadata
from palpite.features.classrooms import login, seating
from palpite.features.classrooms.queries import rooms
from palpite.web import codes
from tests.features.classrooms.routes.classroom import PASTED, WORDS, code_of


def test_a_new_room_gives_its_links_and_names_the_bad_rows(new_room):
    made = new_room(words=PASTED + "x\tcurta").made.json()
    assert made["join_url"] == f"http://localhost/sala/{made['code']}"
    assert made["teacher_url"] == f"{made['join_url']}/professor#{made['teacher_token']}"
    assert [row["line"] for row in made["skipped"]] == [4]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"words": "palavra;dica\n" + "casa;lar\n" * 501}, "too_many_words"),
        ({"closes_at": "2026-03-10T11:00:00-03:00"}, "closes_in_the_past"),
    ],
)
def test_a_room_that_cannot_be_made(new_room, options, code):
    assert code_of(new_room(**options).made) == code


def test_each_student_plays_every_word_in_an_order_of_their_own(room):
    orders = {tuple(room.join(f"Student {number}").play()) for number in range(12)}
    assert len(orders) > 1
    assert all(sorted(order) == sorted(WORDS.values()) for order in orders)


def test_asking_again_returns_the_same_seat_and_game(room):
    ana = room.join("Ana")
    assert ana.post("players", name="Bia").json() == ana.seat.json()
    assert ana.post("next").json() == ana.post("next").json()


def test_a_term_that_hardword_cannot_take_is_played_as_forca(new_room):
    ana, kinds = new_room(kind="hardword").join("Ana"), {}
    while (dealt := ana.post("next")).status_code == 200:
        word = WORDS[dealt.json()["hint"]]
        kinds[word] = ana.move(dealt.json(), word).json()["kind"]
    assert kinds == {"BYTE": "hardword", "REDE": "hardword", "WI-FI": "forca"}
    hidden = new_room(kind="hardword", words="byte;oito", show_hints=False).join("Ana")
    assert hidden.post("next").json()["hint"] is None


def test_two_students_with_one_name_are_told_apart(room):
    assert [room.join(name).seat.json()["name"] for name in ["Ana", "aná"]] == ["Ana", "aná (2)"]


def test_a_shared_phone_passes_to_the_next_student_and_back(room):
    ana = room.join("Ana")
    hers = ana.post("next").json()
    ana.post("leave")
    bia = room.join("Bia", ana.client)
    assert bia.client.get(f"/api/v1/games/{hers['id']}").status_code == 404
    bia.post("leave")
    assert "Continue as Ana" in ana.page()
    assert room.join("ana", ana.client).seat.json()["name"] == "ana (2)"
    ana.post("leave")
    ana.post("players", name="Ana", returning=True)
    assert ana.post("next").json() == hers


def test_a_student_who_erases_their_data_takes_no_result_from_the_teacher(room):
    ana = room.join("Ana")
    ana.play()
    ana.post("leave")
    room.join("Bia", ana.client).play()
    before = room.rows()
    ana.client.delete("/api/v1/me")
    assert room.rows() == before
    assert room.join("Bia").seat.json()["name"] == "Bia (2)"


def test_the_closing_time_can_be_moved_or_taken_away(room, clock):
    room.change(closes_at="2026-03-10T13:00:00-03:00")
    clock.now += timedelta(hours=1)
    assert code_of(room.join("Ana").seat) == "room_closed"
    room.change(closes_at=None)
    assert room.join("Ana").seat.status_code == 200


def test_a_detached_seat_moves_to_another_device_even_in_a_locked_room(room):
    ana = room.join("Ana")
    hers = ana.post("next").json()
    room.change(locked=True)
    room.change(ana, detach=True)
    assert ana.move(hers, "byte").status_code == 404
    elsewhere = room.join("Ana")
    assert code_of(elsewhere.seat) == "room_locked"
    elsewhere.post("claim", seat=ana.seat.json()["id"])
    room.settle("approve")
    assert elsewhere.post("next").json() == hers


def test_a_winning_form_may_be_sent_again_and_is_shown_as_it_was_typed(room):
    ana = room.join("Ana")
    view = ana.post("next").json()
    room.mark(WORDS[view["hint"]], accept="outra")
    for change in ({}, {"reject": "outra"}, {}):
        ended = ana.move(view, "outra").json()
        assert (ended["status"], ended["turn"]) == ("won", 1)
        room.mark(WORDS[view["hint"]], **change)
    assert "tried OUTRA" in room.page("relatorio")


def test_every_different_wrong_answer_can_be_accepted(new_room):
    room = new_room(words="byte;oito bits")
    answers = [f"errada {letter}" for letter in "abcdefghijklmno"]
    for typed in answers:
        student = room.join(typed)
        student.move(student.post("next").json(), typed)
    offered = re.findall(r'aria-label="Accept (.*?) for everyone', room.page("relatorio"))
    assert sorted(offered) == [typed.upper() for typed in answers]
    for typed in offered:
        room.mark("BYTE", accept=typed)
    assert set(room.grades().values()) == {"10,0"}


def test_a_students_export_has_no_word_that_is_still_to_be_asked(new_room):
    ana = new_room(recall=True).join("Ana")
    ana.play()
    assert ana.client.get("/api/v1/me/export").json()["games"] == []
    ana.recall(knowing=[])
    assert len(ana.client.get("/api/v1/me/export").json()["games"]) == 3


def test_rename_remove_and_readmit(room):
    ana = room.join("Ana")
    view = ana.post("next").json()
    room.change(ana, name="Ana Lima", removed=True)
    refusals = [ana.move(view, "byte"), ana.post("next"), ana.post("leave")]
    assert set(map(code_of, refusals)) == {"removed_from_room"}
    assert room.rows()[1:] == []
    room.change(ana, removed=False)
    assert ana.move(view, "byte").status_code == 200
    assert room.rows()[1][0] == "Ana Lima"


def test_a_lost_word_can_be_withheld_until_the_closing_time(new_room, clock):
    room = new_room(reveal="at_close", closes_at="2026-03-10T13:00:00-03:00")
    ana, bia = room.join("Ana"), room.join("Bia")
    lost, unfinished = ana.move(ana.post("next").json(), "wrong").json(), bia.post("next").json()
    ana.play(missing=WORDS.values())
    assert (lost["status"], lost["answers"], lost["entries"]) == ("lost", None, None)
    seen = ana.page() + ana.client.get("/api/v1/me/export").text + ana.client.get("/stats").text
    assert not any(word in seen for word in WORDS.values())
    clock.now += timedelta(hours=1)
    assert ana.client.get(f"/api/v1/games/{lost['id']}").json()["answers"] == [WORDS[lost["hint"]]]
    assert code_of(bia.move(unfinished, "byte")) == code_of(room.join("Caio").seat) == "room_closed"
    assert bia.post("next").status_code == 204


def test_the_report_tells_outcomes_apart_and_a_follow_up_has_each_ones_misses(new_room):
    room = new_room(recall=True)
    ana, bia = room.join("Ana"), room.join("Bia")
    ana.play(missing=["REDE", "WI-FI"])
    assert "BYTE" not in ana.page()
    ana.recall(knowing=["WI-FI"])
    bia.play(missing=["BYTE", "REDE"])
    bia.recall(knowing=[])
    room.change(rounds=2)
    room.change(rounds=2)
    assert sorted(ana.play()) == ["BYTE", "REDE"]  # One was lost, and the other not recalled.
    assert sorted(bia.play(missing=["BYTE"])) == ["BYTE", "REDE", "WI-FI"]
    bia.recall(knowing=[])
    assert bia.play() == []
    assert [row[:9] for row in room.rows()] == [
        ["Student", "Round", "Recalled", "Solved", "Missed", "BYTE", "WI-FI", "REDE", "Grade"],
        ["Ana", "1", "1", "1", "1", "solved", "recalled", "missed", "3,3"],
        ["Ana", "2", "0", "2", "0", "solved", "", "solved", ""],
        ["Bia", "1", "0", "1", "2", "missed", "solved", "missed", "1,7"],
        ["Bia", "2", "0", "2", "1", "missed", "solved", "solved", ""],
    ]
    on_screen = " ".join(html.unescape(re.sub("<.*?>", " ", room.page("relatorio"))).split())
    assert "Class average 2.5 · 2 students" in on_screen
    assert "Who needs help Bia 1.7 Ana 3.3" in on_screen
    assert (
        "Ana 3.3 BYTE solved WI-FI recalled · lost the game · tried WRONG REDE missed" in on_screen
    )


def test_recall_skips_words_with_no_hint_and_tells_shared_hints_apart(new_room):
    ana = new_room(words="byte", recall=True).join("Ana")
    ana.move(ana.post("next").json(), "byte")
    assert "You have finished" in ana.page()
    bia = new_room(words="palavra;dica\ngato;bicho\npato;bicho", recall=True).join("Bia")
    for _ in range(2):
        bia.move(bia.post("next").json(), "gato")
    assert re.search(r"bicho \([GP]…\)", bia.page())


def test_the_board_shows_who_is_on_which_word_and_who_is_stuck(room, clock):
    view = room.join("Ana").post("next").json()
    assert f'1/3 <span translate="no">{WORDS[view["hint"]]}' in room.page("professor")
    assert "<em>idle" not in room.page("professor")
    clock.now += timedelta(minutes=1)
    assert "<em>idle" in room.page("professor")


def test_names_stay_text_in_pages_and_spreadsheets(room):
    for name in ["=1+1", "<script>", "1/2"]:
        room.join(name)
    assert room.teacher.get(f"{room.api}/results.csv").content.startswith(b"\xef\xbb\xbfStudent;")
    assert [row[0] for row in room.rows()[1:]] == ["'1/2", "<script>", "'=1+1"]
    book = zipfile.ZipFile(io.BytesIO(room.teacher.get(f"{room.api}/results.xlsx").content))
    assert b"<t>=1+1</t>" in book.read("xl/sharedStrings.xml")
    assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")
    for page in ["professor", "projetor", "relatorio"]:
        assert "&lt;script&gt;" in room.page(page)
        assert "<script>" not in room.page(page)


def test_the_projector_shows_no_answer_and_no_token(room):
    room.join("Eu sou byte")
    page = room.page("projetor").lower()
    assert "1 student" in page
    assert not any(text.lower() in page for text in ["byte", room.made.json()["teacher_token"]])


def test_only_the_token_opens_results_or_controls(room, new_room):
    ana, token = room.join("Ana"), room.made.json()["teacher_token"]
    other = {"authorization": f"Bearer {new_room().made.json()['teacher_token']}"}
    guarded = [
        *(
            ("GET", f"/sala/{room.code}/{page}")
            for page in ["professor", "projetor", "relatorio", "folha", "copiar"]
        ),
        *(("GET", f"{room.api}/results.{extension}") for extension in ["csv", "xlsx"]),
        ("PATCH", f"{room.api}/players/{ana.seat.json()['id']}"),
        ("GET", f"{room.api}/gradebook.csv"),
        ("GET", f"{room.api}/claims"),
        ("PATCH", f"{room.api}/claims"),
        ("PATCH", f"{room.api}/words/0"),
        ("PATCH", room.api),
        ("POST", f"{room.api}/teacher"),
        ("DELETE", room.api),
    ]
    for method, address in guarded:
        for headers in ({}, other):
            assert ana.client.request(method, address, json={}, headers=headers).status_code == 403
        own = {"authorization": f"Bearer {token}"}
        assert room.new_client().request(method, address, json={}, headers=own).is_success


def test_an_address_that_guesses_codes_is_slowed_but_lets_students_in(
    room, monkeypatch, clock, database
):
    monkeypatch.setattr(codes, "MISSES_PER_ADDRESS", 3)
    monkeypatch.setattr(codes, "SLOW_MISSES", 1)
    seated = room.join("Ana")
    guesses = [room.new_client().post("/api/v1/rooms/WRONG/next") for _ in range(5)]
    assert [guess.status_code for guess in guesses] == [404, 404, 404, 404, 429]
    assert seated.post("next").status_code == 200
    phone, key = room.new_client(), login.key_of(rooms.find(database, room.code))
    assert phone.get(f"/sala/{room.code}?k=wrong").status_code == 429
    assert phone.get(f"/sala/{room.code}?k={key}").status_code == 200
    assert room.join("Bia", phone).seat.status_code == 200
    clock.now += codes.SLOW_WINDOW
    assert room.join("Caio").seat.status_code == 200


def test_a_full_room_names_its_limit(room, monkeypatch):
    monkeypatch.setattr(seating, "MAX_PLAYERS", 1)
    ana = room.join("Ana")
    assert room.join("Bia").seat.json()["error"]["message"] == "A room may have 1 players."
    room.change(ana, removed=True)
    assert room.join("Bia").seat.status_code == 200


def test_deleting_a_room_leaves_nothing(room, database):
    ana = room.join("Ana")
    ana.play()
    ana.post("leave")
    room.teacher.delete(room.api).raise_for_status()
    with database.transaction() as connection:
        kept = [t.name for t in metadata.sorted_tables if connection.execute(t.select()).first()]
    assert set(kept) <= {"tallies"}


def test_the_coach_never_draws_on_a_rooms_list_or_a_withheld_word(new_room):
    room = new_room(words="xaxa;um\nxoxo;dois\nxuxu;tres", kind="hardword", reveal="at_close")
    ana = room.join("Ana")
    view = ana.post("next").json()
    address = f"/api/v1/games/{view['id']}"
    assert code_of(ana.client.post(f"{address}/hints", json={"level": 0})) == "no_hints"
    for letter in "xbcdfg":
        view = ana.move(view, letter * 4).json()
    assert ana.client.get(f"{address}/review").status_code == 409
    room.change(closed=True)
    (answer,) = ana.client.get(address).json()["answers"]
    review = ana.client.get(f"{address}/review").raise_for_status().text
    assert not any(word in review for word in {"XAXA", "XOXO", "XUXU"} - {answer})


def test_a_room_closed_by_hand_stays_closed_and_keeps_its_deadline(room, clock):
    deadline = "2026-03-11T15:00:00+00:00"
    room.change(closes_at=deadline)
    room.change(closed=True)
    room.change(closed=False)
    assert f'"closes_at":"{deadline}"' in room.page("professor")
    assert f'datetime="{deadline}"' in room.join("Ana").page()
    room.change(closed=True)
    room.change(closes_at=None)
    clock.now -= timedelta(days=1)
    assert code_of(room.join("Bia").seat) == "room_closed"


def test_reopening_after_the_deadline_takes_that_deadline_away(new_room, clock):
    room = new_room(closes_at="2026-03-10T13:00:00-03:00")
    clock.now += timedelta(hours=2)
    room.change(closed=False)
    assert room.join("Ana").seat.status_code == 200


@pytest.mark.parametrize("page", ["professor", "projetor"])
def test_a_poll_is_answered_304_until_something_changes(room, page):
    def poll(tag):
        return room.teacher.get(f"/sala/{room.code}/{page}", headers={"if-none-match": tag})

    tag = poll("").headers["etag"]
    assert poll(tag).status_code == 304
    room.join("Ana")
    assert "Ana" in poll(tag).text


@pytest.mark.parametrize("page", ["professor", "projetor"])
def test_a_poll_gets_just_the_live_part_of_the_page(room, page):
    room.join("Ana")
    path = f"/sala/{room.code}/{page}"
    part = room.teacher.get(path, headers={"if-none-match": ""}).text.strip()
    assert re.match(r'<\w+ id="live-[^>]* data-live=', part)
    assert part in room.teacher.get(path).text


def test_a_students_card_follows_the_language_and_the_student(room):
    def board(language):
        return room.teacher.get(f"/sala/{room.code}/professor?lang={language}").text

    ana = room.join("Ana")
    assert "has not started" in board("en")
    assert "has not started" not in board("pt")
    ana.post("next")
    assert "has not started" not in board("en")


def test_a_teachers_rooms_follow_a_link_code_until_the_link_is_replaced(room, database):
    room.join("Ana")
    laptop, code = room.new_client(), room.teacher.post("/api/v1/me/link-code").json()["code"]
    laptop.post("/api/v1/me/link", json={"code": code})
    (listed,) = laptop.get("/api/v1/rooms").json()
    assert (listed["code"], listed["kind"], listed["students"]) == (room.code, "forca", 1)
    assert "professor#" not in laptop.get(f"/sala/{room.code}/professor").raise_for_status().text
    login.replace_token(database, room.code)
    assert laptop.get("/api/v1/rooms").json() == []
    assert laptop.get(f"/sala/{room.code}/professor").status_code == 403


def test_the_students_page_has_no_words_and_home_leads_back_to_the_room(room):
    ana = room.join("Ana")
    assert "list-stock" not in ana.client.get("/entrar").raise_for_status().text
    assert f'href="/sala/{room.code}"' in ana.client.get("/").text
    room.change(closed=True)
    assert room.code not in ana.client.get("/").text


@pytest.mark.parametrize("ending", ["/api/v1/me", "/api/v1/rooms/{code}/teacher"])
def test_a_browser_that_erases_or_forgets_its_room_no_longer_opens_it(room, ending):
    assert room.made.json()["teacher_token"] in room.page("professor")
    room.teacher.delete(ending.format(code=room.code)).raise_for_status()
    assert room.teacher.get(f"/sala/{room.code}/relatorio").status_code == 403
