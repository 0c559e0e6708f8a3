"""A history, played over HTTP, that stores each kind of thing that a user can make.

When a release stores something new, play it here before recording the schema.
"""

from uuid import uuid4

# Each table gives secrets and the moves played on them: a letter if it is one character, else a
# word. A release that judges these otherwise must leave stored games as they ended.
OTHER_SPELLINGS = {
    "(to) run": ["run"],
    "H₂O": ["H2O"],
    "km²": ["km2"],
    "CO2": ["CO₂"],
    "COEUR": ["cœur"],
    "STRASSE": ["straße"],
    "SOREN": ["Søren"],
    "don't": ["don\N{MODIFIER LETTER APOSTROPHE}t"],
    "1ª série": ["1a serie"],
    "Pedro \N{ROMAN NUMERAL TWO}": ["Pedro II"],
    "½ kg": ["1/2 kg"],
    "PIX": ["P\N{FULLWIDTH LATIN CAPITAL LETTER I}X"],
}
SAME_SPELLINGS = {
    "(to) run": ["to run"],
    "H₂O": ["H₂O"],
    "don't": ["don’t"],
    "1ª série": ["1 serie"],
    "C++ e C#": ["C e C"],
    "\N{LATIN SMALL LIGATURE FI}lé": ["file\N{COMBINING ACUTE ACCENT}"],
}
LETTER_BY_LETTER = {
    "(to) run": ["T", "O", "R", "U", "N"],
    "H₂O": ["H", "Z", "O"],
    "Java™": ["J", "A", "V"],
    "nº 1 A": ["O", "N", "A"],
}
# As a browser wrote it: Ana Lima won both games, and recalled GATO but not RATO.
RESULT_CODE = "PALPITE1-CDVAG3ABABVTRJONAAEAUAACONAW4YJAJRUW2YKR6YDLU-X"
ODD_GAMES = (OTHER_SPELLINGS, SAME_SPELLINGS, LETTER_BY_LETTER)


class Player:
    def __init__(self, client, name):
        self.client, self.name = client, name
        self.cookie = name.ljust(32, "_")

    def send(self, method, path, teacher_token=None, **body):
        headers = {"cookie": f"palpite_player={self.cookie}"}
        headers["idempotency-key"] = str(uuid4())
        if teacher_token:
            headers["authorization"] = f"Bearer {teacher_token}"
        return self.client.request(method, path, headers=headers, **body).raise_for_status()

    def post(self, path, **body):
        response = self.send("POST", f"/api/v1{path}", json=body)
        return response.json() if response.content else None

    def play(self, view, moves):
        for text in moves:
            guess = {"letter": text} if len(text) == 1 else {"word": text}
            view = self.post(f"/games/{view['id']}/moves", turn=view["turn"], **guess)
        return view

    def play_own_word(self, word, moves, kind="forca"):
        """A practice game whose secret is known, since its list has no other."""
        saved = self.post("/lists", entries=[{"word": word, "hint": "a hint"}])
        return self.play(self.post("/games", kind=kind, list_id=saved["id"]), moves)

    def requests(self, *paths, **extra):
        return [{"path": path, "cookie": self.cookie, **extra} for path in paths]


def play_history(client):
    """Play it all, and give the requests whose answers show what was stored."""
    ana, beto, caio, dora = (Player(client, name) for name in ("Ana", "Beto", "Caio", "Dora"))
    requests = []
    play_alone(ana)
    play_days(ana, beto)
    requests += keep_lists(ana, dora)
    link_devices(ana, dora)
    requests += open_with_a_key(ana, Player(client, "Eva"))
    for games in ODD_GAMES:
        for secret, moves in games.items():
            ana.play(ana.post("/games", kind="forca", secret=secret), moves)
            page = play_challenge(ana, beto, "forca", secret, moves)
        requests += ana.requests(page)
        requests += play_odd_room(ana, caio, games)
    requests += ana.requests(play_challenge(ana, beto, "hardword", "ação", ["a-ç-ã-o"]))
    requests += play_homework(ana, caio, beto)
    requests += play_class(ana, beto, caio)
    requests += play_with_near_misses(ana, beto)
    for player in (dora, beto, caio):  # Dora's device is Ana's by now.
        requests += player.requests("/api/v1/me/export", "/api/v1/me/statistics", "/stats")
    return requests + ana.requests("/", "/forca", "/hardword", "/archive")


def play_alone(player):
    for secret in ("(to) run", "H₂O", "COEUR"):
        player.play_own_word(secret, OTHER_SPELLINGS[secret])
    player.play_own_word("H₂O", LETTER_BY_LETTER["H₂O"])
    hinted = player.play_own_word("rede", ["erre"], kind="hardword")
    player.post(f"/games/{hinted['id']}/hints", level=0)
    player.play(hinted, ["rede"])
    unfinished = player.post("/games", kind="hardword", language="pt", board_count=2, hard=True)
    player.play(unfinished, ["árvore"])


def play_days(winner, loser):
    """Today's word and a past day's. The loser is shown the answer, and tells the winner."""
    for day in ("today", "2024-02-29"):
        lost = loser.play(loser.post("/games", kind="forca", day=day), ["no such word"])
        winner.play(winner.post("/games", kind="forca", day=day), lost["answers"])


def keep_lists(player, other_device):
    """Named lists on two devices, and a game that is won by another form of its word."""
    entries = [{"word": "color", "hint": "cor", "topic": "Artes", "also": ["colour"]}]
    kept = player.post("/lists", name="8º A", entries=entries, hint_language="es")
    player.post("/games", kind="forca", list_id=kept["id"])
    player.post("/rooms", kind="forca", list_id=kept["id"])
    homework = f"/lists/{kept['id']}/homework"
    player.post(homework, entries=[{"word": "gato"}, {"word": "rato"}], codes=[RESULT_CODE])
    player.play(player.post("/games", kind="forca", list_id=kept["id"]), ["colour"])
    other_device.post("/lists", entries=[{"word": "cliente/servidor"}])
    shared = f"/api/v1/shared-lists/{kept['share_url'].rpartition('/')[2]}"
    return player.requests(
        "/api/v1/lists", f"/api/v1/lists/{kept['id']}", shared, f"/api/v1{homework}"
    )


def link_devices(player, other_device):
    other_device.post("/me/link", code=player.post("/me/link-code")["code"])
    player.post("/me/link-code")  # And one that is never used.


def open_with_a_key(teacher, browser):
    browser.post("/me/key/open", key=teacher.post("/me/key")["key"], guest=False)
    return browser.requests("/api/v1/lists", "/api/v1/me/key")


def play_challenge(maker, friend, kind, secret, moves):
    """Gives the path of the challenge's page."""
    challenge_id = maker.post("/challenges", kind=kind, secret=secret)["id"]
    friend.play(friend.post(f"/challenges/{challenge_id}/games", name=friend.name), moves)
    return f"/challenge/{challenge_id}"


def play_odd_room(teacher, student, games):
    """The student plays each word, and types the last move again when asked to recall it."""
    # The room shuffles its words, so only the hint tells which one has come.
    secrets = {f"odd hint {number:02}": secret for number, secret in enumerate(games)}
    words = "".join(f"{secret};{hint}\n" for hint, secret in secrets.items())
    room = teacher.post("/rooms", kind="forca", words=f"{len(games)}\n{words}", recall=True)
    path = f"/rooms/{room['code']}"
    student.post(f"{path}/players", name=student.name)
    for _ in games:
        view = student.post(f"{path}/next")
        student.play(view, games[secrets[view["hint"]]])
    for number in range(1, len(games) + 1):
        page = student.send("GET", f"/sala/{room['code']}").text
        secret = next(secret for hint, secret in secrets.items() if hint in page)
        student.post(f"{path}/recall", round=1, number=number, word=games[secret][-1])
    teacher.send("PATCH", f"/api/v1{path}", room["teacher_token"], json={"closed": True})
    return room_requests(teacher, student, room)


def play_homework(teacher, student, removed_student):
    """A locked room that withholds a lost word, with a follow-up round left unfinished."""
    room = teacher.post(
        "/rooms",
        kind="hardword",
        words="pilha;último a entrar",
        title="8º A",
        picture="battery",
        reveal="at_close",
        closes_at="2199-01-01T00:00:00Z",  # So that it is open whenever the tests run.
    )
    path, token = f"/rooms/{room['code']}", room["teacher_token"]
    seat = removed_student.post(f"{path}/players", name=removed_student.name)
    teacher.send("PATCH", f"/api/v1{path}/players/{seat['id']}", token, json={"removed": True})
    student.post(f"{path}/players", name=student.name)
    student.play(student.post(f"{path}/next"), [letter * 5 for letter in "ABCDEF"])
    teacher.send("PATCH", f"/api/v1{path}", token, json={"locked": True, "rounds": 2})
    student.play(student.post(f"{path}/next"), ["palha"])
    return room_requests(teacher, student, room)


def play_class(teacher, student, rival):
    """A roll, an accepted answer, a corrected word, a voided one, and a claim that waits."""
    roll = "Beto Lima;beto@example.org\nCaio Reis;123"
    school_class = teacher.post("/classes", name="8º A", roll=roll)
    entries = [{"word": word, "hint": word[::-1]} for word in ("gato", "rota", "pato")]
    room = teacher.post("/rooms", kind="forca", entries=entries, class_id=school_class["id"])
    path = f"/rooms/{room['code']}"
    seat = student.post(f"{path}/players", pupil=school_class["roll"][0]["id"])
    for _ in entries:
        student.play(student.post(f"{path}/next"), ["gata"])
    for place, change in enumerate([{"accept": "gata"}, {"word": "rato"}, {"voided": True}]):
        teacher.send("PATCH", f"/api/v1{path}/words/{place}", json=change)
    rival.post(f"{path}/claim", seat=seat["id"])
    grades = f"/api/v1/classes/{school_class['id']}/results.csv"
    kept = ("/api/v1/classes", "/api/v1/rooms", f"/api/v1{path}/claims", grades)
    return teacher.requests(*kept) + room_requests(teacher, student, room)


def play_with_near_misses(teacher, student):
    """A pupil whose near misses count, two words with one question, and a hidden pupil."""
    pupils = [{"name": "Beto Lima", "near_misses_count": True}, {"name": "Caio Reis"}]
    made = teacher.post("/classes", name="8º B", pupils=pupils)
    beto = pupils[0] | {"id": made["roll"][0]["id"]}
    teacher.send("PUT", f"/api/v1/classes/{made['id']}", json={"name": "8º B", "pupils": [beto]})
    entries = [{"word": word, "hint": "fruta"} for word in ("melancia", "mexerica")]
    room = teacher.post("/rooms", kind="forca", entries=entries, class_id=made["id"], recall=True)
    path = f"/rooms/{room['code']}"
    student.post(f"{path}/players", pupil=beto["id"])
    for _ in entries:
        student.play(student.post(f"{path}/next"), ["banana"])
    for number, typed in enumerate(["mexirica", "maçã"], 1):
        student.post(f"{path}/recall", round=1, number=number, word=typed)
    return room_requests(teacher, student, room)


def room_requests(teacher, student, room):
    code = room["code"]
    paths = (
        f"/api/v1/rooms/{code}/results.csv",
        f"/sala/{code}/professor",
        f"/sala/{code}/relatorio",
    )
    teachers = teacher.requests(*paths, teacher_token=room["teacher_token"])
    return teachers + student.requests(f"/sala/{code}")
