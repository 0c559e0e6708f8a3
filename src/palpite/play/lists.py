"""A player's library of word lists."""

from dataclasses import replace

from palpite.errors import BadInput, Conflict, NotFound, PalpiteError
from palpite.i18n import _
from palpite.play.list_names import name_or_first_words
from palpite.play.services import Services
from palpite.records import KeptList
from palpite.store import lists
from palpite.words.packed import PackedEntries

Opened = tuple[KeptList, PackedEntries]


def latest_first(services: Services, player_id: str) -> list[KeptList]:
    return lists.latest_first(services.database, player_id)


def find(services: Services, player_id: str, list_id: str | None) -> Opened | None:
    """With no id, the list that was saved last."""
    which = {"id": list_id} if list_id else {}
    return _opened(lists.find(services.database, player_id=player_id, **which))


def require(services: Services, player_id: str, list_id: str | None) -> Opened:
    if found := find(services, player_id, list_id):
        return found
    raise _no_such_list(list_id)


def require_unopened(services: Services, player_id: str, list_id: str | None) -> KeptList:
    for kept in latest_first(services, player_id):
        if list_id in (None, kept.id):
            return kept
    raise _no_such_list(list_id)


def shared(services: Services, share_key: str) -> Opened:
    if found := _opened(lists.find(services.database, share_key=share_key)):
        return found
    raise NotFound("no_such_list", _("This link is incomplete, or its list was deleted."))


def add(services: Services, player_id: str, name: str, words: PackedEntries) -> KeptList:
    return _add(services, player_id, name_or_first_words(name, words), words)


def change(
    services: Services, player_id: str, list_id: str, version: int, name: str, words: PackedEntries
) -> KeptList:
    """Save over `version` of a list. The same change sent again changes nothing."""
    stored, stored_words = require(services, player_id, list_id)
    name = name_or_first_words(name, words)
    if (stored.name, stored_words.lines) == (name, words.lines):
        return stored
    changed = replace(
        stored, name=name, version=version + 1, size=len(words), saved_at=services.clock()
    )
    if not lists.replace(services.database, changed, words.lines):
        raise Conflict("list_changed", _("This list was changed in another tab or device."))
    return changed


def keep_unnamed(services: Services, player_id: str, words: PackedEntries) -> None:
    """Make this the latest list. It replaces the one before only if that has no name either."""
    earlier = latest_first(services, player_id)
    _add(services, player_id, "", words)
    if earlier and not earlier[0].name:
        delete(services, player_id, earlier[0].id)


def delete(services: Services, player_id: str, list_id: str) -> None:
    lists.delete(services.database, player_id, list_id)


def title_of(kept: KeptList) -> str:
    return kept.name or str(_("My list"))


def _no_such_list(list_id: str | None) -> PalpiteError:
    if list_id is None:
        return BadInput("no_own_list", _("You have no list yet. Paste or upload one first."))
    return NotFound("no_such_list", _("This list was deleted, or is not yours."))


def _add(services: Services, player_id: str, name: str, words: PackedEntries) -> KeptList:
    new = KeptList(player_id=player_id, name=name, size=len(words), saved_at=services.clock())
    lists.add(services.database, new, words.lines)
    return new


def _opened(found: tuple[KeptList, str] | None) -> Opened | None:
    return found and (found[0], PackedEntries(found[1]))
