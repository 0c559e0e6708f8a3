"""Build dist/Palpite-windows.zip.

    python -m tools.windows.build

It runs on conda-forge's Python for Windows, with Palpite and its extra "windows" installed.
On Linux, `make windows` runs it under Wine.
"""

import os
import shutil
import struct
import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from palpite.features.activities.activity import site_address
from tools.windows import licences

HERE = Path(__file__).parent
ZIP = HERE.parents[1] / "dist" / "Palpite-windows.zip"
_BUILT = files("palpite") / "built"
_ICON_SIDE = 192


def icon() -> bytes:
    """The site's icon as an .ico file, which may hold a PNG as it is."""
    picture = (_BUILT / f"img/icon-{_ICON_SIDE}.png").read_bytes()
    header = struct.pack("<3H", 0, 1, 1)  # One picture, of the type "icon".
    entry = struct.pack("<4B2H2I", _ICON_SIDE, _ICON_SIDE, 0, 0, 1, 32, len(picture), 22)
    return header + entry + picture


def default_site_hook(address: str) -> str:
    """What the program runs first, so that its links lead to `address` by default."""
    if not address:
        return ""
    return f"import os\nos.environ.setdefault('PALPITE_SITE', {site_address(address)!a})\n"


def main() -> None:
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        (work / "palpite.ico").write_bytes(icon())
        (work / "default_site.py").write_text(default_site_hook(os.environ.get("PALPITE_SITE", "")))
        freeze = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN"]
        places = ["--workpath", work, "--distpath", work / "dist"]
        subprocess.run([*freeze, *places, HERE / "palpite.spec"], check=True)
        program = work / "dist" / "Palpite"
        bundled = (work / "bundled.txt").read_text(encoding="utf-8").splitlines()
        licences.write(licences.installed(), bundled, program / "licencas")
        (program / "licencas" / "scripts.txt").write_bytes((_BUILT / "licences.txt").read_bytes())
        shutil.copyfile(HERE / "LEIA-ME.txt", program / "LEIA-ME.txt")
        ZIP.parent.mkdir(exist_ok=True)
        # With no folder of its own inside: "Extract All" makes one, named after the ZIP.
        shutil.make_archive(str(ZIP.with_suffix("")), "zip", program)
    print(f"Built {ZIP.name}: {ZIP.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
