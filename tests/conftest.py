import pytest
from hypothesis import HealthCheck, settings

from palpite import i18n

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english(monkeypatch):
    """Tests read messages in English, whatever the machine or an earlier test chose."""
    monkeypatch.setenv("PALPITE_LANGUAGE", "en")
    token = i18n._chosen.set(None)
    yield
    i18n._chosen.reset(token)
