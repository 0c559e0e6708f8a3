import asyncio
from threading import Event

import pytest

from palpite.runtime import batcher


def test_lone_jobs_never_wait_and_those_that_come_together_are_gathered(monkeypatch):
    pauses, batches, started, go_on = [], [], Event(), Event()
    sleep = asyncio.sleep

    async def note_pause(seconds):
        pauses.append(seconds)

    monkeypatch.setattr(batcher, "_GATHERING_SECONDS", 1000)
    monkeypatch.setattr(asyncio, "sleep", note_pause)

    def run(jobs):
        batches.append(jobs)
        if jobs == ["slow"]:
            started.set()
            go_on.wait()
        return jobs

    async def submit_all(jobs):
        assert await jobs.submit("lone") == "lone"
        slow = asyncio.create_task(jobs.submit("slow"))
        await asyncio.to_thread(started.wait)
        gone, waiting = (asyncio.create_task(jobs.submit(job)) for job in "ab")
        await sleep(0)
        gone.cancel()
        go_on.set()
        assert (await slow, await waiting) == ("slow", "b")

    asyncio.run(submit_all(batcher.Batcher(run)))
    assert batches == [["lone"], ["slow"], ["a", "b"]]
    assert [pause > 0 for pause in pauses] == [False, False, True]


def test_a_batch_that_fails_fails_only_its_own_jobs():
    async def submit_all(jobs):
        with pytest.raises(ZeroDivisionError):
            await jobs.submit(0)
        assert await jobs.submit(4) == 0.25

    asyncio.run(submit_all(batcher.Batcher(lambda jobs: [1 / job for job in jobs])))
