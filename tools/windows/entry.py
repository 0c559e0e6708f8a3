"""The start of both executables."""

import multiprocessing
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()  # A worker process is this executable again, and stops here.
    from palpite.cli import main, windowed

    if Path(sys.executable).stem.lower() == "palpite":
        main.main()
    else:
        windowed.main()
