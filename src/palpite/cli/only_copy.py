"""Finding a server that is already running, so that a second double click starts no other."""

import time
import zlib
from contextlib import suppress

from filelock import FileLock, Timeout

from palpite.settings import data_folder


class OnlyCopy:
    """The system frees the lock when its holder ends, however that happens."""

    def __init__(self, *setup: object) -> None:
        """Servers with the same `setup` are copies of each other."""
        name = f"{zlib.crc32(repr(setup).encode()):08x}"
        self._address_file = data_folder() / "running" / f"{name}.txt"
        self._lock = FileLock(self._address_file.with_suffix(".lock"), thread_local=False)

    def find_or_become(self) -> str | None:
        """The address of the copy that is running, or None if this one is to run."""
        while not self.become():
            # It has none while it starts or stops.
            with suppress(OSError):
                if address := self._address_file.read_text():
                    return address
            time.sleep(0.1)
        return None

    def announce(self, address: str) -> None:
        with suppress(OSError):
            if self._lock.is_locked:
                self._address_file.write_text(address)

    def withdraw(self) -> None:
        self.announce("")

    def release(self) -> None:
        self.withdraw()
        self._lock.release()

    def become(self) -> bool:
        """False if another copy is running."""
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        except OSError:
            return True  # A folder that cannot be written is no reason not to serve.
        self.withdraw()  # A copy that was killed left its address.
        return True
