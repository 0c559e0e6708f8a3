"""How a server is set up."""

from dataclasses import dataclass

DEFAULT_PORT = 8000
DEFAULT_TIME_ZONE = "America/Sao_Paulo"


@dataclass(frozen=True, kw_only=True)
class Settings:
    allowed_hosts: tuple[str, ...] = ()  # Names besides `localhost` that reach this server.
    lan: bool = False  # Whether it listens to other devices.


def default_database() -> str:
    from platformdirs import user_data_path

    return f"sqlite:///{user_data_path('palpite', appauthor=False) / 'palpite.sqlite3'}"
