"""All that is stored about a player, as one file."""

from palpite.features.account.queries import keys, players
from palpite.features.activities.homework import queries as homework
from palpite.features.classrooms.progress import may_export_games
from palpite.features.classrooms.queries import classes, rooms, seats
from palpite.features.classrooms.routes.classes import view_of_class
from palpite.features.lists import queries as lists
from palpite.features.play.challenges import results
from palpite.features.play.models import Challenge, Event, SavedGame
from palpite.features.play.queries import challenges, games
from palpite.features.play.views import view_of
from palpite.web.queries import count_devices
from palpite.web.services import Services


def everything(services: Services, player_id: str, device_id: str) -> dict[str, object]:
    """With the seats of this device alone, since a linked one may be a classmate's."""
    database = services.database
    own_seats = seats.of_device(database, device_id)
    seat_ids = [seat.id for seat in own_seats if may_export_games(services, seat)]
    library = [lists.find(database, id=each.id) for each in lists.lists_of(database, player_id)]
    return {
        "games": _games(services, player_id, seat_ids),
        "lists": [
            {
                "name": each.title,
                "word_language": each.word_language,
                "hint_language": each.hint_language,
                "saved_at": each.saved_at,
                "entries": words[:],
                "homework": homework.of_list(database, each.id),
            }
            for each, words in filter(None, library)
        ],
        "rooms": [
            {
                "code": seat.room_code,
                "name": seat.name,
                "joined_at": seat.joined_at,
                "removed": seat.removed,
            }
            for seat in own_seats
        ],
        "classes": [view_of_class(each) for each in classes.select(database, player_id=player_id)],
        "rooms_taught": rooms.taught_by(database, player_id),
        "challenges": [_challenge(services, c) for c in challenges.made_by(database, player_id)],
        "devices": count_devices(database, player_id),
        "key_made_at": keys.made_at(database, player_id),
        "last_visit": players.last_visit(database, player_id),
    }


def _games(services: Services, player_id: str, seat_ids: list[str]) -> list[dict[str, object]]:
    """The latest first."""
    played: list[SavedGame] = []
    events: dict[str, list[Event]] = {}
    for owner in [player_id, *seat_ids]:
        played += games.all_of(services.database, owner)
        events |= games.events_of(services.database, owner)
    taken = challenges.taken_by(services.database, player_id)
    return [
        {
            "started_at": saved.started_at,
            "source": saved.source,
            "options": saved.game.options,
            "guesses": saved.game.guesses,
            "events": events.get(saved.id, []),
            "challenge": taken.get(saved.id),
            "view": view_of(services, saved),
        }
        for saved in sorted(played, key=lambda saved: saved.started_at, reverse=True)
    ]


def _challenge(services: Services, made: Challenge) -> dict[str, object]:
    return {
        "id": made.id,
        "made_at": made.made_at,
        "kind": made.game.kind,
        "language": made.language,
        "options": made.game.options,
        "secret": made.game.secrets[0],
        "results": [
            {"name": name, "status": saved.game.status, "guesses": saved.game.guesses}
            for name, saved in results(services, made)
        ],
    }
