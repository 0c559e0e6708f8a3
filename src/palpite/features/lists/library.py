"""A player's library of word lists."""

from dataclasses import dataclass, replace
from typing import Any

from palpite.errors import Conflict, NotFound
from palpite.features.lists import queries
from palpite.features.lists.editor import name_or_first_words
from palpite.features.lists.queries import ListWithWords, SavedList
from palpite.i18n import _
from palpite.web.services import Services
from palpite.words.languages import ListLanguage
from palpite.words.packed import PackedEntries

_GONE = _("This list was deleted, or is not yours.")


@dataclass(frozen=True)
class Details:
    """What a player says of a list, beside its entries."""

    name: str
    word_language: ListLanguage | None = None
    hint_language: ListLanguage | None = None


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


def add(services: Services, player_id: str, details: Details, words: PackedEntries) -> SavedList:
    columns = _columns(details, words)
    new = SavedList(player_id=player_id, size=len(words), saved_at=services.clock(), **columns)
    queries.add(services.database, new, words)
    return new


def add_unless_there(
    services: Services, player_id: str, details: Details, words: PackedEntries
) -> SavedList:
    """So that a colleague's link, or an imported file, gives one copy however often it is used."""
    columns = _columns(details, words)
    found = queries.find(services.database, player_id=player_id, lines=words.lines, **columns)
    return found[0] if found else add(services, player_id, details, words)


def change(
    services: Services,
    player_id: str,
    list_id: str,
    version: int,
    details: Details,
    words: PackedEntries,
) -> SavedList:
    """Save over `version` of a list. The same change sent again changes nothing."""
    stored, stored_words = require(services, player_id, list_id)
    changed = replace(stored, **_columns(details, words))
    if changed == stored and words.lines == stored_words.lines:
        return stored
    changed = replace(changed, version=version + 1, size=len(words), saved_at=services.clock())
    if not queries.replace(services.database, changed, words):
        raise Conflict("list_changed", _("This list was changed in another tab or device."))
    return changed


def _columns(details: Details, words: PackedEntries) -> dict[str, Any]:
    return vars(details) | {"name": name_or_first_words(details.name, words)}
