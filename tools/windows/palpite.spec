"""What PyInstaller puts in the Windows program. build.py runs it."""

import re
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from palpite.site.python import LIBRARIES

WORK = Path(CONF["workpath"]).parent
FOR_TESTS = ["pytest", "_pytest", "hypothesis", "httpx2", "psutil", "pip"]

data = collect_data_files("palpite", excludes=["**/*.d.ts"])
# Alembic reads its migrations as files, and `palpite site` copies Python's source to the browser.
data += collect_data_files("palpite", includes=["**/*.py"], include_py_files=True)
for library in (*LIBRARIES, "segno"):
    data += collect_data_files(library, includes=["**/*.py", "**/*.bin"], include_py_files=True)
    data += copy_metadata(library)
data += copy_metadata("palpite")

found = Analysis(
    ["entry.py"],
    datas=data,
    runtime_hooks=[str(WORK / "default_site.py")],
    hiddenimports=["palpite.coach.advice"],  # Imported by name.
    # With Numba, cesar/compiled.py would look for a Python. `platform` does without WMI.
    excludes=["numba", "setuptools", "_wmi", "site", "sitecustomize", *FOR_TESTS],
)
# Babel's hook takes a thousand locales.
other_locale = re.compile(r"locale-data.(?!(root|en|en_US|pt|pt_BR)\.dat)")
found.datas = [item for item in found.datas if not other_locale.search(item[0])]
# pip notes there the folder that it installed from.
found.datas = [item for item in found.datas if not item[0].endswith("direct_url.json")]
# Windows 10 and later always use their own C runtime.
found.binaries = [item for item in found.binaries if not re.match("api-ms-win-|ucrtbase", item[0])]

modules = PYZ(found.pure)
common = {"exclude_binaries": True, "icon": str(WORK / "palpite.ico"), "upx": False}
COLLECT(
    EXE(modules, found.scripts, name="Abrir o Palpite", console=False, **common),
    EXE(modules, found.scripts, name="palpite", console=True, **common),
    found.binaries,
    found.datas,
    name="Palpite",
    upx=False,
)

# For licences.py.
everything = [*found.scripts, *found.pure, *found.binaries, *found.datas]
(WORK / "bundled.txt").write_text("\n".join(item[1] for item in everything), encoding="utf-8")
