import sys

import pytest

from tools.system_packages import PROGRAMS


@pytest.mark.skipif(sys.platform == "win32", reason="Debian's packages")
def test_a_whole_chromium_serves_but_the_quicker_shell_is_still_installed(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CHROMIUM", raising=False)
    shell = PROGRAMS["chromium-shell"]
    for name, needs_packages in (("chromium", True), ("chromium-headless-shell", False)):
        (tmp_path / name).touch(mode=0o755)
        assert (shell.find(), shell.needs_packages()) == (str(tmp_path / name), needs_packages)
