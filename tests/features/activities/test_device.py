"""The device reads what Python writes, and asks and grades as a room does."""

import json
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path
from random import Random
from types import SimpleNamespace

from palpite.features.activities.activity import Activity
from palpite.features.classrooms import grades, progress, recall
from palpite.features.classrooms.grades import Mark
from palpite.words import glossary
from palpite.words.entry import make_entry
from palpite.words.languages import Languages
from tests.deno import deno

RELEASED = json.loads((Path(__file__).parents[2] / "released" / "activities-1.json").read_bytes())
RELEASED_ACTIVITY = RELEASED["activity"] | {"study": False}
RELEASED_ACTIVITY["languages"] = [RELEASED_ACTIVITY.pop("language")] * 2  # Its code has only one.


def on_the_device(job, cases):
    sent = json.dumps({"job": job, "cases": cases})
    return json.loads(deno("run", Path(__file__).with_name("device.js"), typed=sent))


def test_a_short_link_that_unpacks_to_more_than_any_activity_is_refused():
    def code(title):
        content = json.dumps([title, "pt", "forca", False, 10, True, "gallows", ["rede"], [""]])
        packed = urlsafe_b64encode(zlib.compress(content.encode())).decode()
        return f"1{packed.rstrip('=')}x"

    large, too_large = on_the_device("read", [code("a" * 2_000_000), code("a" * 5_000_000)])
    assert (len(large["title"]), too_large) == (2_000_000, "cutActivity")


def test_a_released_link_still_gives_its_activity():
    assert on_the_device("read", [RELEASED["code"]]) == [RELEASED_ACTIVITY]


def test_every_option_and_any_text_arrive():
    odd = '</script> "👩‍👦" \\'
    entries = [make_entry("color", odd, also=["colour"]), make_entry("Wi-Fi", topic="redes")]
    options = {"kind": "hardword", "recall": True, "picture": "battery"}
    languages = Languages("es", "pt")
    activity = Activity(
        title=odd, entries=entries, languages=languages, max_grade=25, show_hints=False, **options
    )
    (read,) = on_the_device("read", [activity.code])
    assert read.items() >= {"title": odd, "maxGrade": 25, "showHints": False, **options}.items()
    assert read["languages"] == ["es", "pt"]
    words = [(entry["word"], entry["hint"], entry["also"]) for entry in read["entries"]]
    assert words == [("color", odd, ["colour"]), ("Wi-Fi", "redes", [])]


def test_a_link_that_is_cut_or_changed_anywhere_is_refused():
    code = RELEASED["code"]
    cut = [code[:end] for end in range(1, len(code))]
    # The first four and the last two have bits that hold nothing.
    holed = [code[:place] + code[place + 1 :] for place in range(4, len(code) - 2)]
    assert set(on_the_device("read", cut + holed)) == {"cutActivity"}
    refusals = on_the_device("read", ["", f"2{code[1:]}", f"{code}."])
    assert refusals == ["noActivity", "newerActivity", RELEASED_ACTIVITY]


def test_each_word_has_the_game_and_the_question_that_a_room_gives_it():
    rng = Random(2)
    words = rng.sample(glossary.entries("pt"), 80)
    entries = [make_entry(e.word, rng.choice([e.hint, "Redes", "redes", e.word])) for e in words]
    room = SimpleNamespace(words=entries, options=SimpleNamespace(kind="hardword"))
    expected = [[progress.kind_of(room, n).name, recall.question(room, n)] for n in range(80)]
    activity = Activity(title="", entries=entries, languages=Languages("pt", "pt"), kind="hardword")
    assert on_the_device("ask", [activity.code]) == [expected]
    assert {kind for kind, _question in expected} == {"forca", "hardword"}


def test_the_grade_is_a_rooms():
    rng = Random(3)
    cases, expected = [], []
    for _student in range(2000):
        count = rng.randint(1, 40)
        games, recalls = ("".join(rng.choices(marks, k=count)) for marks in ("10?", "10?-"))
        marks = [
            Mark(
                SimpleNamespace(round=1, word=0),
                True,
                game == "1",
                answer != "-",
                "",
                answer == "1",
            )
            for game, answer in zip(games, recalls, strict=True)
        ]
        room = SimpleNamespace(words=games, voided=(), words_at_end={})
        cases.append({"games": games, "recalls": recalls})
        expected.append(grades.score_of(room, SimpleNamespace(practice_only=False), marks).grade)
    assert on_the_device("grade", cases) == expected
