from threading import Event

from palpite.runtime import batcher


def test_lone_jobs_never_wait_and_those_that_come_together_are_gathered(monkeypatch):
    pauses, batches, started, go_on = [], [], Event(), Event()
    monkeypatch.setattr(batcher, "_GATHERING_SECONDS", 1000)
    monkeypatch.setattr(batcher, "sleep", pauses.append)

    def run(jobs):
        batches.append(jobs)
        if jobs == ["slow"]:
            started.set()
            go_on.wait()
        return jobs

    jobs = batcher.Batcher(run)
    assert jobs.submit("lone").result() == "lone"
    jobs.submit("slow")
    started.wait()
    waiting = [jobs.submit(job) for job in "ab"]
    go_on.set()
    assert [future.result() for future in waiting] == ["a", "b"]
    assert batches == [["lone"], ["slow"], ["a", "b"]]
    assert [pause > 0 for pause in pauses] == [False, False, True]
