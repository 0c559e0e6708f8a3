import asyncio
from threading import Barrier

from palpite.i18n import current_language, use_language
from palpite.web.routes import lesson


def test_stuck_requests_hold_nobody_else_and_each_runs_once_in_its_language(monkeypatch):
    monkeypatch.setattr(lesson, "_LONGEST_WAIT_SECONDS", 0.01)
    languages = ["pt", "en"] * 4
    everybody, calls = Barrier(len(languages), timeout=60), []

    @lesson.in_turn
    def route(number):
        calls.append(number)
        everybody.wait()
        return current_language()

    async def ask(number, language):
        use_language(language)
        return await route(number)

    async def ask_all():
        return await asyncio.gather(*(ask(*each) for each in enumerate(languages)))

    assert asyncio.run(ask_all()) == languages
    assert sorted(calls) == list(range(len(languages)))
