"""How a server is set up."""

import secrets
import sys
from dataclasses import dataclass, field
from pathlib import Path

DEFAULT_PORT = 8000
DEFAULT_TIME_ZONE = "America/Sao_Paulo"
# The database has students' names and grades, which the computer's other users must not read.
PRIVATE_FILE = 0o600
PRIVATE_FOLDER = 0o700


def data_folder() -> Path:
    if sys.platform == "win32":
        # Not AppData, which the Microsoft Store's Python redirects into a folder of its own. Nor
        # Documents, which OneDrive copies while SQLite is writing.
        return Path.home() / "Dados do Palpite"
    from platformdirs import user_data_path

    return user_data_path("palpite")


def database_file() -> Path:
    return data_folder() / "palpite.sqlite3"


def default_database() -> str:
    return f"sqlite:///{database_file()}"


@dataclass(frozen=True, kw_only=True)
class Settings:
    database: str = field(default_factory=default_database)
    words: str | None = None  # A list to play instead of the built-in words, as `PackedEntries`.
    time_zone: str = DEFAULT_TIME_ZONE
    lan: bool = False  # Whether it listens to other devices.
    workers: int = 1
    allowed_hosts: tuple[str, ...] = ()  # Names besides `localhost` that reach this server.
    trusted_proxies: tuple[str, ...] = ()  # Addresses whose X-Forwarded headers are believed.
    site: str | None = None  # The address of a published site, where links to activities lead.
    debug_file: Path | None = None  # What `palpite cesar debug` was asked to open.
    debug_overlays: tuple[tuple[Path, int, int], ...] = ()  # Each with its first and last address.
    debug_scenario: tuple[Path, str | None] | None = None  # Scenarios, and the chosen one's name.
    # New at each start, so that an old log or screenshot opens nothing. Workers get a copy.
    owners_key: str = field(default_factory=lambda: secrets.token_hex(16), repr=False)

    @property
    def shared(self) -> bool:
        """Whether it is set up for more than a lone user on loopback."""
        return bool(self.lan or self.allowed_hosts or self.trusted_proxies or self.workers > 1)
