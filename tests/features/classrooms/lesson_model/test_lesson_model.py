"""Random lessons agree with an independent model. CONTRIBUTING.md says how to run many more."""

import os
import secrets
from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.features.classrooms.lesson_model.machine import Classroom

LESSONS = int(os.environ.get("PALPITE_LESSONS", 0))
# A lesson takes seconds, which is too long to shrink. One that fails prints its every request.
IN_CI = settings(
    max_examples=4, stateful_step_count=40, phases=[Phase.generate], report_multiple_bugs=False
)
AT_LENGTH = settings(IN_CI, max_examples=LESSONS or 1, stateful_step_count=80, derandomize=False)


@pytest.mark.slow
@pytest.mark.timeout(0 if LESSONS else None)
def test_every_page_agrees_with_the_model_after_every_step(client, clock, monkeypatch):
    reached, ids, token = Counter(), Random(), secrets.token_urlsafe

    # A seat's id decides the order of its words, so a lesson replays only if the ids do.
    def seeded_token(size=None):
        return ids.randbytes(8).hex() if size == 12 else token(size)

    monkeypatch.setattr(secrets, "token_urlsafe", seeded_token)

    class Lessons(Classroom):
        def __init__(self):
            super().__init__(client, clock)
            ids.seed(0)
            clock.now += timedelta(days=1)  # An address may store only so much in a day.

        def teardown(self):
            for room in self.lesson.rooms:
                self.lesson.api("teacher", "DELETE", room)
            self.lesson.send("teacher", "DELETE", f"/api/v1/classes/{self.lesson.class_id}")
            reached.update(self.lesson.reached + Counter(lessons=1))

    run_state_machine_as_test(Lessons, settings=AT_LENGTH if LESSONS else IN_CI)
    print("", *(f"{count:7} {what}" for what, count in reached.most_common()), sep="\n")
