"""A player's library of word lists."""

from dataclasses import replace

from palpite.errors import Conflict, NotFound
from palpite.features.lists import queries
from palpite.features.lists.editor import name_or_first_words
from palpite.features.lists.queries import ListWithWords, SavedList
from palpite.i18n import _
from palpite.web.services import Services
from palpite.words.packed import PackedEntries

_GONE = _("This list was deleted, or is not yours.")


def require(services: Services, player_id: str, list_id: str) -> ListWithWords:
    if found := queries.find(services.database, player_id=player_id, id=list_id):
        return found
    raise NotFound("no_such_list", _GONE)


def require_without_words(services: Services, player_id: str, list_id: str) -> SavedList:
    for saved in queries.lists_of(services.database, player_id):
        if saved.id == list_id:
            return saved
    raise NotFound("no_such_list", _GONE)


def shared(services: Services, share_key: str) -> ListWithWords:
    if found := queries.find(services.database, share_key=share_key):
        return found
    raise NotFound("no_such_list", _("This link is incomplete, or its list was deleted."))


def add(services: Services, player_id: str, name: str, words: PackedEntries) -> SavedList:
    name = name_or_first_words(name, words)
    new = SavedList(player_id=player_id, name=name, size=len(words), saved_at=services.clock())
    queries.add(services.database, new, words)
    return new


def change(
    services: Services, player_id: str, list_id: str, version: int, name: str, words: PackedEntries
) -> SavedList:
    """Save over `version` of a list. The same change sent again changes nothing."""
    stored, stored_words = require(services, player_id, list_id)
    name = name_or_first_words(name, words)
    if (stored.name, stored_words.lines) == (name, words.lines):
        return stored
    changed = replace(
        stored, name=name, version=version + 1, size=len(words), saved_at=services.clock()
    )
    if not queries.replace(services.database, changed, words):
        raise Conflict("list_changed", _("This list was changed in another tab or device."))
    return changed
