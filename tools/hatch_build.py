"""Hatch's build hook: it runs `build.js` for a wheel, an sdist or an editable install."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_BUILT = "src/palpite/built"
_NO_PACKAGES = """\
Palpite could not get its scripts' libraries from the npm registry, for the reason above.
Check the connection to the internet, or set NPM_CONFIG_REGISTRY to a mirror, and try again.
A wheel or an sdist of Palpite installs without that registry."""


class BuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if (root / "PKG-INFO").exists():  # An sdist, which holds the built files.
            return
        # In a copy, since installing only what the build needs would remove a checkout's checkers.
        with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
            copy = Path(temporary)
            for name in ("src", "tools"):
                shutil.copytree(root / name, copy / name)
            for name in ("package.json", "deno.json"):
                shutil.copy(root / name, copy)
            if not _deno(copy, "install", "--prod"):
                self.app.abort(_NO_PACKAGES)
            if not _deno(copy, "run", "--allow-all", "tools/build.js"):
                self.app.abort("Palpite's scripts could not be built, for the reason above.")
            shutil.rmtree(root / _BUILT, ignore_errors=True)
            shutil.copytree(copy / _BUILT, root / _BUILT)


def _deno(folder: Path, *arguments: str) -> bool:
    """Whether it succeeded. The installer puts Deno on the PATH, from `build-system.requires`."""
    # As pip does, trust the system's certificates too: a school's proxy may have its own.
    environment = {"DENO_TLS_CA_STORE": "mozilla,system", "NO_COLOR": "1", **os.environ}
    return subprocess.run(["deno", *arguments], cwd=folder, env=environment).returncode == 0
