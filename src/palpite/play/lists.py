"""A player's own word list."""

from collections.abc import Sequence

from palpite.errors import BadInput
from palpite.i18n import _
from palpite.play.list_report import ListReport
from palpite.play.services import Services
from palpite.store import own_lists
from palpite.words.entry import Entry
from palpite.words.packed import PackedEntries


def keep(services: Services, player_id: str, report: ListReport) -> None:
    own_lists.save(services.database, player_id, report.lines, services.clock())


def find(services: Services, player_id: str) -> Sequence[Entry] | None:
    lines = own_lists.find(services.database, player_id)
    return None if lines is None else PackedEntries(lines)


def require(services: Services, player_id: str) -> Sequence[Entry]:
    words = find(services, player_id)
    if words is None:
        raise BadInput("no_own_list", _("You have no list yet. Paste or upload one first."))
    return words


def size(services: Services, player_id: str) -> int:
    return own_lists.size(services.database, player_id)
