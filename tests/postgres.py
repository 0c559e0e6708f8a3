"""A real PostgreSQL in a temporary folder, listening on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

from tests.support import require


class Postgres:
    def __init__(self, fsync="on"):
        self.fsync = fsync

    def __enter__(self):
        self.programs = Path(require("postgresql")).parent
        self.folder = Path(tempfile.mkdtemp(prefix="palpite-postgres-"))
        self.names = (f"test_{number}" for number in count())
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.run(
            "initdb",
            "--no-sync",
            "--auth=trust",
            "--username=palpite",
            "--encoding=UTF8",
            "--locale=C",
            "data",
        )
        self.start()
        return self

    def __exit__(self, *_exception):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self.run(
            "pg_ctl",
            "start",
            "--pgdata=data",
            "--log=log",
            "-o",
            f"{options} -c fsync={self.fsync}",
        )

    def stop(self):
        """As abruptly as a crash, so that the next start has to recover."""
        self.run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate")

    def new_database(self, copy_of="template1"):
        """`copy_of` is another's name or address."""
        name = next(self.names)
        self.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of.rpartition('/')[2]}")
        return self.url_of(name)

    def drop_database(self, url):
        self.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def url_of(self, name):
        return f"postgresql://palpite@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        import psycopg

        with psycopg.connect(self.url_of("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )
