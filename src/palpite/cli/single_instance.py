"""A single-instance lock, so that a second double click finds the server and starts no other."""

import time
import zlib
from contextlib import suppress

from filelock import FileLock, Timeout

from palpite.settings import PRIVATE_FILE, PRIVATE_FOLDER, data_folder


class InstanceLock:
    """The system frees the lock when its holder ends, however that happens."""

    def __init__(self, *setup: object) -> None:
        """Servers with the same `setup` are copies of each other."""
        name = f"{zlib.crc32(repr(setup).encode()):08x}"
        self._link_file = data_folder() / "running" / f"{name}.txt"
        self._lock = FileLock(self._link_file.with_suffix(".lock"), thread_local=False)

    def find_or_acquire(self) -> str | None:
        """The owner's link to the copy that is running, or None if this one is to run."""
        while not self.acquire():
            # It has none while it starts or stops.
            with suppress(OSError):
                if link := self._link_file.read_text():
                    return link
            time.sleep(0.1)
        return None

    def announce(self, link: str) -> None:
        with suppress(OSError):
            if self._lock.is_locked:
                self._link_file.touch(PRIVATE_FILE)
                self._link_file.write_text(link)

    def withdraw(self) -> None:
        with suppress(OSError):
            if self._lock.is_locked:
                self._link_file.unlink()

    def release(self) -> None:
        self.withdraw()
        self._lock.release()

    def acquire(self) -> bool:
        """False if another copy is running."""
        try:
            for folder in (data_folder(), self._link_file.parent):
                folder.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        except OSError:
            return True  # A folder that cannot be written is no reason not to serve.
        self.withdraw()  # A copy that was killed left its link.
        return True
