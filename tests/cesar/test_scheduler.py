import time
from threading import Event

import pytest

from palpite.cesar.debugger import worker
from palpite.cesar.debugger.program import build
from palpite.cesar.debugger.threads import ThreadedDebugger
from palpite.cesar.scheduler import HostedMachine, Opening, Scheduler


class Bench:
    """A scheduler on a made-up clock, whose machines are always busy."""

    def __init__(self):
        self.now, self.sent, self.used = 0.0, [], {}
        self.scheduler = Scheduler(
            lambda *news: self.sent.append(news), lambda: self.now, meter=lambda: self.now
        )

    def seat(self, number, share=None, background=0.0):
        bench = self
        self.used[number] = 0.0

        class Busy(HostedMachine):
            def handle(self, message):
                raise KeyError("a bug")

            def advance(self, now):
                bench.now += 0.01
                bench.used[number] += 0.01
                return now

            def news(self):
                return iter(())

            def background_seconds(self):
                return background

        self.scheduler.take(number, Opening(lambda now: Busy(), share))

    def run_until(self, end):
        while self.now < end:
            self.now += self.scheduler.wait and self.scheduler.wait + 1e-9
            self.scheduler.work()


@pytest.mark.parametrize(
    ("share", "background", "seconds"), [(None, 0, 20), (0.25, 0, 5), (0.25, 3, 2)]
)
def test_a_busy_machine_gets_its_share_less_what_its_threads_took(share, background, seconds):
    bench = Bench()
    bench.seat(1, share, background)
    bench.run_until(20)
    assert bench.used[1] == pytest.approx(seconds, abs=0.2)


def test_a_machine_that_fails_is_told_and_the_others_go_on():
    bench = Bench()
    for number in (1, 2, 3):
        bench.seat(number)
    bench.scheduler.take(1, {})
    bench.scheduler.take(1, {})
    bench.run_until(2)
    assert [(number, news["code"]) for number, news in bench.sent] == [(1, "machine_failed")]
    assert bench.used == pytest.approx({1: 0, 2: 1, 3: 1}, abs=0.02)


def test_a_large_assembly_holds_up_no_other_machine_or_small_assembly(monkeypatch):
    finish, sent = Event(), []

    def build_when_allowed(main, overlays):
        assert main.name == "small" or finish.wait(30)
        return build(main, overlays)

    monkeypatch.setattr(worker, "build", build_when_allowed)
    scheduler = Scheduler(
        lambda number, news: sent.append((number, news["type"])), meter=time.thread_time
    )
    for number, (name, data) in enumerate({"large": b"\n" * 20_000, "small": b"HLT"}.items()):
        scheduler.take(number, Opening(ThreadedDebugger, None))
        main = {"name": name, "data": data}
        scheduler.take(number, {"type": "load", "revision": 1, "main": main, "overlays": []})
    while not sent:
        scheduler.work()
    finish.set()
    assert sent == [(1, "program"), (1, "built"), (1, "state")]
