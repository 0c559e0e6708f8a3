import asyncio
from functools import partial
from threading import Barrier, Semaphore, get_ident

from palpite.i18n import current_language, use_language
from palpite.runtime import turns
from palpite.runtime.turns import Turns
from tests.support import run_async


def test_stuck_jobs_hold_nobody_else_and_each_runs_once_in_its_language(monkeypatch):
    monkeypatch.setattr(turns, "_STUCK_AFTER_SECONDS", 0.01)
    languages = ["pt", "en"] * 4
    queue, everybody, calls = Turns(1), Barrier(len(languages), timeout=60), []

    def job(number):
        calls.append(number)
        everybody.wait()
        return current_language()

    async def ask(number, language):
        use_language(language)
        return await queue.take(partial(job, number))

    async def ask_all():
        return await asyncio.gather(*(ask(*each) for each in enumerate(languages)))

    assert run_async(ask_all()) == languages
    assert sorted(calls) == list(range(len(languages)))


def test_a_long_queue_that_moves_gets_no_more_threads(monkeypatch):
    queue, may_end, has_begun = Turns(1), Semaphore(0), Semaphore(0)
    really_wait, behind = asyncio.wait, []

    def job_ahead():
        has_begun.release()
        assert may_end.acquire(timeout=60)
        return get_ident()

    async def wait(outcomes, timeout):
        """The last job's first wait runs out while the second job is under way."""
        if asyncio.current_task() in behind:
            behind.clear()
            may_end.release()
            assert all(has_begun.acquire(timeout=60) for _ in range(2))
            asyncio.get_running_loop().call_soon(may_end.release)
        else:
            await really_wait(outcomes)

    async def ask_all():
        asked = [asyncio.create_task(queue.take(job)) for job in (job_ahead, job_ahead, get_ident)]
        behind.append(asked[-1])
        return await asyncio.gather(*asked)

    monkeypatch.setattr(asyncio, "wait", wait)
    assert len(set(run_async(ask_all()))) == 1
