import shutil
from contextlib import closing
from pathlib import Path

import pytest

from palpite.db.backup import back_up
from palpite.errors import BadInput
from palpite.features.play import practice, views
from palpite.games.dealing import GameRequest
from palpite.settings import Settings
from palpite.web.services import Services
from tests.support import palpite, play


def test_a_live_database_is_copied_whole_and_never_over_a_file(tmp_path):
    url, copy = f"sqlite:///{tmp_path / 'live.db'}", tmp_path / "cópia.db"
    with closing(Services.open(Settings(database=url))) as live:
        saved = play(
            live, practice.start(live, "ana", GameRequest(kind="forca", language="pt")), "wrong"
        )
        run = palpite("backup", copy, "--database", url)
        assert run.returncode == 0
        assert run.stdout == f"Copied the database {tmp_path / 'live.db'} to {copy}.\n"
    with pytest.raises(BadInput, match="exists already"):
        back_up(url, copy)
    with closing(Services.open(Settings(database=f"sqlite:///{copy}"))) as restored:
        assert views.own_game(restored, "ana", "ana", saved.id) == saved


@pytest.mark.parametrize(
    ("url", "code"),
    [("postgresql://host/name", "not_sqlite"), ("sqlite:///none.db", "no_database")],
)
def test_what_cannot_be_copied(tmp_path, url, code):
    with pytest.raises(BadInput) as refusal:
        back_up(url, tmp_path / "copy.db")
    assert refusal.value.code == code


def test_a_failure_names_the_side_that_is_at_fault(migrated_file, tmp_path):
    source = Path(shutil.copy(migrated_file, tmp_path / "live.db"))
    with pytest.raises(BadInput, match=r"copy\.db: No such file or directory"):
        back_up(f"sqlite:///{source}", tmp_path / "none" / "copy.db")
    (tmp_path / "live.db-wal").mkdir()  # SQLite cannot make it, as on a read-only disk.
    with pytest.raises(BadInput, match=r"live\.db cannot be opened .* by hand"):
        back_up(f"sqlite:///{source}", tmp_path / "copy.db")
    assert not (tmp_path / "copy.db").exists()
