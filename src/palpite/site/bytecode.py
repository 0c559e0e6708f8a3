"""Compiling the site's Python ahead, since doing so is most of a browser's work at each start.

Bytecode suits only the version of Python that made it. So Pyodide itself makes it, run by Deno.
"""

import subprocess
import tempfile
from pathlib import Path

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.site.words import Files

_SCRIPT = b"""
const [loader, indexURL, folder] = Deno.args;
const python = await (await import(loader)).loadPyodide({ indexURL });
python.mountNodeFS("/sources", folder);
python.runPython(`
from compileall import compile_dir
from py_compile import PycInvalidationMode
# With no date in them, the same sources give the same files. Level 2 drops the docstrings.
undated = PycInvalidationMode.UNCHECKED_HASH
assert compile_dir("/sources", quiet=1, legacy=True, optimize=2, invalidation_mode=undated)
`);
"""


def compiled(files: Files, pyodide: Path, deno: Path) -> Files:
    """The same files, with a `.pyc` in place of each `.py`."""
    pyodide = pyodide.resolve()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        options = ("--no-config", "--allow-read", "--allow-write")
        arguments = ((pyodide / "pyodide.mjs").as_uri(), pyodide, folder)
        names = [f"{name}c" if name.endswith(".py") else name for name in files]
        try:
            subprocess.run([deno, "run", *options, "-", *arguments], input=_SCRIPT, check=True)
            return {name: (folder / name).read_bytes() for name in names}
        except (OSError, subprocess.CalledProcessError) as error:
            message = _("{path} could not run Pyodide. It should be the program Deno.", path=deno)
            raise BadInput("not_deno", message) from error
