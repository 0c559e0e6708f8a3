from types import SimpleNamespace

import pytest

from palpite.cesar import compiled, machine
from palpite.cesar.core import cpu


@pytest.fixture(params=["python", pytest.param("compiled", marks=pytest.mark.slow)])
def either_core(request, monkeypatch):
    """Runs a test twice: as it is, and with the compiled core under every machine."""
    if request.param == "compiled":
        pytest.importorskip("numba")
        core = SimpleNamespace(**{**vars(cpu), "run": compiled.load()})
        monkeypatch.setattr(machine, "cpu", core)
