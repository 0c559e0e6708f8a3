"""Record today's routes, pages, commands and Python names in tests/released/surfaces/.

    python -m tools.record_surface RELEASE

From then on, the tests fail if any of them is lost.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.released.client import open_client
from tests.released.surface import describe

FOLDER = Path(__file__).parent.parent / "tests" / "released" / "surfaces"


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def one_entry_a_line(surface: dict) -> str:
    sections = []
    for title, section in surface.items():
        if isinstance(section, dict):
            entries = [f"{compact(name)}:{compact(entry)}" for name, entry in section.items()]
            sections.append(f'"{title}":{{\n' + ",\n".join(entries) + "\n}")
        else:
            sections.append(f'"{title}":{compact(section)}')
    return "{\n" + ",\n".join(sections) + "\n}\n"


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    path = FOLDER / f"{sys.argv[1]}.json"
    if path.exists():
        sys.exit(f"{path} exists, and a release's surface never changes.")
    with TemporaryDirectory() as folder, open_client(f"sqlite:///{folder}/empty.db") as client:
        surface = describe(client.app)
    path.write_text(one_entry_a_line(surface), encoding="utf-8", newline="\n")
    print(path)


if __name__ == "__main__":
    main()
