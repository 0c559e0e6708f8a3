import os
import sys

import psutil
import pytest
from websockets.sync.client import connect

from tests import patient
from tests.support import Server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux is told of cores")


@pytest.mark.slow
def test_the_server_keeps_to_one_core_and_its_workers_to_none(tmp_path):
    with Server(tmp_path) as server, patient.Client(base_url=server.url) as client:
        client.get("/forca").raise_for_status()  # It starts a worker for the coach.
        with connect(f"ws://127.0.0.1:{server.port}/cesar/machine", proxy=None) as machine:
            machine.recv(timeout=60)
            process = psutil.Process(server.process.pid)
            workers = [each for each in process.children() if "spawn_main" in str(each.cmdline())]
            of_workers = [os.sched_getaffinity(each.pid) for each in workers]
            assert len(os.sched_getaffinity(process.pid)) == 1
    assert of_workers == [os.sched_getaffinity(0)] * 2
