"""The database: its engine, tables, migrations and backups."""

import secrets


def new_id() -> str:
    """A row's id, which nobody can guess."""
    return secrets.token_urlsafe(12)
