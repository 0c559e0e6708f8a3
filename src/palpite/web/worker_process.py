"""Setting up a worker process, so that heavy work never slows the server's players."""

import multiprocessing
import os
import signal
import sys
from threading import Thread

_WINDOWS_BELOW_NORMAL = 0x4000


def become_worker() -> None:
    """Yield the processor to the server, and leave Ctrl-C to it: it will close us."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    exit_with_parent()
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL)
    else:
        os.nice(19)


def exit_with_parent() -> None:
    """A server that is killed outright cannot close its workers."""

    def wait_and_exit() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    Thread(target=wait_and_exit, daemon=True).start()
