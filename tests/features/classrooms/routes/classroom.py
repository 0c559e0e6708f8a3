"""A teacher's room and its students, over HTTP."""

import csv
import io
import re

WORDS = {"oito bits": "BYTE", "sem fio": "WI-FI", "liga tudo": "REDE"}
PASTED = "".join(f"{word}\t{hint}\n" for hint, word in WORDS.items())


class Student:
    def __init__(self, client, room, name, **how):
        self.client, self.room = client, room
        self.seat = self.post("players", name=name, **how)

    def post(self, route, **body):
        return self.client.post(f"{self.room.api}/{route}", json=body)

    def move(self, view, word):
        body = {"turn": view["turn"], "word": word}
        return self.client.post(f"/api/v1/games/{view['id']}/moves", json=body)

    def play(self, missing=()):
        """Play a round of Forca, and give the words in the order that they came."""
        played = []
        while (dealt := self.post("next")).status_code == 200:
            played.append(WORDS[dealt.json()["hint"]])
            self.move(dealt.json(), "wrong" if played[-1] in missing else played[-1])
        return played

    def recall(self, knowing):
        while asked := re.search(
            r'data-round="(\d+)" data-number="(\d+)".*?class="question" translate="no">(.*?)<',
            self.page(),
            re.S,
        ):
            word = WORDS[asked[3]]
            typed = word.lower() if word in knowing else ""
            self.post("recall", round=asked[1], number=asked[2], word=typed)

    def page(self):
        return self.client.get(f"/sala/{self.room.code}").text


class Room:
    def __init__(self, client, new_client, **options):
        self.teacher, self.new_client = client, new_client
        self.made = client.post("/api/v1/rooms", json={"kind": "forca", "words": PASTED, **options})
        self.code = self.made.json().get("code")
        self.api = f"/api/v1/rooms/{self.code}"

    def join(self, name, client=None, **how):
        return Student(client or self.new_client(), self, name, **how)

    def claims(self):
        return self.teacher.get(f"{self.api}/claims").json()

    def settle(self, verdict, claims=None):
        ids = [claim["id"] for claim in claims or self.claims()]
        self.teacher.patch(f"{self.api}/claims", json={verdict: ids}).raise_for_status()

    def change(self, student=None, **change):
        address = f"{self.api}/players/{student.seat.json()['id']}" if student else self.api
        self.teacher.patch(address, json=change).raise_for_status()

    def mark(self, word, **change):
        place = list(WORDS.values()).index(word)
        self.teacher.patch(f"{self.api}/words/{place}", json=change).raise_for_status()

    def grades(self):
        titles, *rows = self.rows()
        return {row[0]: row[titles.index("Grade")] for row in rows if row[1] == "1"}

    def page(self, name):
        return self.teacher.get(f"/sala/{self.code}/{name}").raise_for_status().text

    def rows(self):
        text = self.teacher.get(f"{self.api}/results.csv").content.decode("utf-8-sig")
        return list(csv.reader(io.StringIO(text), delimiter=";"))


def code_of(response):
    return response.json()["error"]["code"]
