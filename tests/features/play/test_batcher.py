import asyncio
from threading import Event

import pytest

from palpite.errors import Unavailable
from palpite.features.play import batcher
from tests.support import run_async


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

    run_async(submit_all(batcher.Batcher(run)))
    assert batches == [["lone"], ["slow"], ["a", "b"]]


@pytest.mark.parametrize(
    ("fault", "is_shared"), [(ValueError(), False), (Unavailable("locked", "Locked."), True)]
)
def test_only_an_outage_fails_the_jobs_behind_its_batch_and_none_fails_later_ones(fault, is_shared):
    started, go_on = Event(), Event()

    def run(jobs):
        if jobs == ["first"]:
            started.set()
            go_on.wait()
            raise fault
        return jobs

    async def submit_all(jobs):
        first = asyncio.create_task(jobs.submit("first"))
        await asyncio.to_thread(started.wait)
        behind = asyncio.create_task(jobs.submit("behind"))
        await asyncio.sleep(0)
        go_on.set()
        results = await asyncio.gather(first, behind, return_exceptions=True)
        assert results == [fault, fault if is_shared else "behind"]
        assert await jobs.submit("later") == "later"

    run_async(submit_all(batcher.Batcher(run)))
