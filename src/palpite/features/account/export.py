"""All that is stored about a player, as one file."""

from palpite.features.account import players
from palpite.features.account.players import Belongings
from palpite.features.activities.homework import queries as homework
from palpite.features.classrooms.routes.classes import view_of_class
from palpite.features.play import challenges
from palpite.features.play.models import Challenge, SavedGame
from palpite.features.play.views import view_of
from palpite.web.services import Services


def everything(services: Services, player_id: str, device_id: str) -> dict[str, object]:
    kept = players.belongings(services, player_id, device_id)
    library = [
        {
            "name": each.title,
            "word_language": each.word_language,
            "hint_language": each.hint_language,
            "saved_at": each.saved_at,
            "entries": words[:],
            "homework": homework.of_list(services.database, each.id),
        }
        for each, words in kept.library
    ]
    return {
        "games": [_game(services, saved, kept) for saved in kept.games],
        "lists": library,
        "rooms": [
            {
                "code": seat.room_code,
                "name": seat.name,
                "joined_at": seat.joined_at,
                "removed": seat.removed,
            }
            for seat in kept.seats
        ],
        "classes": [view_of_class(each) for each in kept.classes],
        "rooms_taught": kept.rooms_taught,
        "challenges": [_challenge(services, made) for made in kept.challenges],
        "devices": kept.devices,
        "key_made_at": kept.key_made_at,
        "last_visit": kept.last_visit,
    }


def _game(services: Services, saved: SavedGame, kept: Belongings) -> dict[str, object]:
    return {
        "started_at": saved.started_at,
        "source": saved.source,
        "options": saved.game.options,
        "guesses": saved.game.guesses,
        "events": kept.events.get(saved.id, []),
        "challenge": kept.challenges_taken.get(saved.id),
        "view": view_of(services, saved),
    }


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
            for name, saved in challenges.results(services, made)
        ],
    }
