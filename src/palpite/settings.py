"""How a server is set up."""

from dataclasses import dataclass

DEFAULT_PORT = 8000


@dataclass(frozen=True, kw_only=True)
class Settings:
    allowed_hosts: tuple[str, ...] = ()  # Names besides `localhost` that reach this server.


def default_database() -> str:
    from platformdirs import user_data_path

    return f"sqlite:///{user_data_path('palpite', appauthor=False) / 'palpite.sqlite3'}"
