import asyncio
from threading import Event

import pytest

from palpite.runtime import batcher


def test_jobs_that_come_during_a_batch_make_the_next_one_even_if_their_caller_has_gone():
    batches, started, go_on = [], Event(), Event()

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
        await asyncio.sleep(0)
        gone.cancel()
        go_on.set()
        assert (await slow, await waiting) == ("slow", "b")

    asyncio.run(submit_all(batcher.Batcher(run)))
    assert batches == [["lone"], ["slow"], ["a", "b"]]


def test_a_batch_that_fails_fails_only_its_own_jobs():
    async def submit_all(jobs):
        with pytest.raises(ZeroDivisionError):
            await jobs.submit(0)
        assert await jobs.submit(4) == 0.25

    asyncio.run(submit_all(batcher.Batcher(lambda jobs: [1 / job for job in jobs])))
