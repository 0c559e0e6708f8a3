"""The device reads what Python writes, and asks and grades as a room does."""

import json
import subprocess
import zlib
from pathlib import Path
from random import Random
from types import SimpleNamespace

from palpite.activities.activity import Activity
from palpite.play.rooms import grades, progress, recall
from palpite.play.rooms.marks import Mark
from palpite.words import glossary
from palpite.words.entry import make_entry
from tests.support import require

RELEASED = json.loads((Path(__file__).parents[1] / "released" / "activities-1.json").read_bytes())


def on_the_device(job, cases):
    command = [require("node"), Path(__file__).with_name("device.js")]
    sent = json.dumps({"job": job, "cases": cases}).encode()
    return json.loads(subprocess.check_output(command, input=sent))


def test_it_unpacks_whatever_zlib_packs():
    rng = Random(1)
    prose = " ".join(entry.hint for entry in glossary.entries("pt")).encode()
    samples = [b"", b"a" * 70_000, rng.randbytes(70_000), prose]
    samples += [prose[start : start + rng.randrange(3000)] for start in range(0, 40_000, 1000)]
    cases = [(sample, level) for sample in samples for level in (0, 1, 9)]
    unpacked = on_the_device("unpack", [zlib.compress(*case).hex() for case in cases])
    assert unpacked == [sample.hex() for sample, _level in cases]


def test_a_released_link_still_gives_its_activity():
    assert on_the_device("read", [RELEASED["code"]]) == [RELEASED["activity"]]


def test_every_option_and_any_text_arrive():
    odd = '</script> "👩‍👦" \\'
    entries = [make_entry("color", odd, also=["colour"]), make_entry("Wi-Fi", topic="redes")]
    options = {"kind": "hardword", "recall": True, "picture": "battery", "language": "en"}
    activity = Activity(title=odd, entries=entries, max_grade=25, show_hints=False, **options)
    (read,) = on_the_device("read", [activity.code])
    assert read.items() >= {"title": odd, "maxGrade": 25, "showHints": False, **options}.items()
    words = [(entry["word"], entry["hint"], entry["also"]) for entry in read["entries"]]
    assert words == [("color", odd, ["colour"]), ("Wi-Fi", "redes", [])]


def test_a_link_that_is_cut_or_changed_anywhere_is_refused():
    code = RELEASED["code"]
    cut = [code[:end] for end in range(1, len(code))]
    # The first four and the last two have bits that hold nothing.
    holed = [code[:place] + code[place + 1 :] for place in range(4, len(code) - 2)]
    assert set(on_the_device("read", cut + holed)) == {"cutActivity"}
    refusals = on_the_device("read", ["", f"2{code[1:]}", f"{code}."])
    assert refusals == ["noActivity", "newerActivity", RELEASED["activity"]]


def test_each_word_has_the_game_and_the_question_that_a_room_gives_it():
    rng = Random(2)
    words = rng.sample(glossary.entries("pt"), 80)
    entries = [make_entry(e.word, rng.choice([e.hint, "Redes", "redes", e.word])) for e in words]
    room = SimpleNamespace(words=entries, options=SimpleNamespace(kind="hardword"))
    expected = [[progress.kind_of(room, n).name, recall.question(room, n)] for n in range(80)]
    activity = Activity(title="", entries=entries, language="pt", kind="hardword")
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
