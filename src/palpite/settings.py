"""How a server is set up."""

from dataclasses import dataclass, field
from pathlib import Path

DEFAULT_PORT = 8000
DEFAULT_TIME_ZONE = "America/Sao_Paulo"


def default_database() -> str:
    from platformdirs import user_data_path

    return f"sqlite:///{user_data_path('palpite', appauthor=False) / 'palpite.sqlite3'}"


@dataclass(frozen=True, kw_only=True)
class Settings:
    database: str = field(default_factory=default_database)
    words: str | None = None  # A list to play instead of the built-in words, as `PackedEntries`.
    time_zone: str = DEFAULT_TIME_ZONE
    lan: bool = False  # Whether it listens to other devices.
    workers: int = 1
    allowed_hosts: tuple[str, ...] = ()  # Names besides `localhost` that reach this server.
    trusted_proxies: tuple[str, ...] = ()  # Addresses whose X-Forwarded headers are believed.
    debug_file: Path | None = None  # What `palpite cesar debug` was asked to open.

    @property
    def shared(self) -> bool:
        """Whether it is set up for more than a lone user on loopback."""
        return bool(self.lan or self.allowed_hosts or self.trusted_proxies or self.workers > 1)
