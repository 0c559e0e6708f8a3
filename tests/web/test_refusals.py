"""A request that does not fit its model is told why, in its own language."""

import json

import pytest

from palpite.i18n import speaking
from palpite.web.refusals import cause_of

ENTRY = {"word": "casa"}
MOMENT = "precisa ser uma data com hora e fuso, como 2030-03-10T15:00:00-03:00."
OBJECT = "precisa ser um objeto JSON, enviado como application/json."
DAY = "precisa ser 'today' ou uma data como 2030-03-10."
WHOLE = "precisa ser um número inteiro."
REFUSED = [
    ("games", "{", "não é um JSON válido."),
    ("games", [], OBJECT),
    ("games", {}, "é obrigatório."),
    ("games", {"kind": "forca", "cor": 1}, "esse campo não existe."),
    ("games", {"kind": "forca", "language": "de"}, "precisa ser um destes valores: 'pt', 'en'."),
    ("games", {"kind": "forca", "hard": []}, "precisa ser true ou false."),
    ("games", {"kind": "forca", "hard": "talvez"}, "precisa ser true ou false."),
    ("games", {"kind": "forca", "length": []}, WHOLE),
    ("games", {"kind": "forca", "length": "x"}, WHOLE),
    ("games", {"kind": "forca", "length": 2.5}, WHOLE),
    ("games", {"kind": "forca", "length": float("inf")}, WHOLE),
    ("games", {"kind": "forca", "length": "9" * 5000}, "tem dígitos demais."),
    ("games", {"kind": "forca", "length": 1}, "o mínimo é 2."),
    ("games", {"kind": "forca", "length": 999}, "o máximo é 60."),
    ("games", {"kind": "forca", "day": "2027-13-01"}, DAY),
    ("games", {"kind": "forca", "topic": 1}, "precisa ser um texto."),
    ("games", {"kind": "forca", "topic": "\ud800"}, "tem um caractere que não é Unicode válido."),
    ("games", {"kind": "forca", "topic": "a" * 41}, "pode ter no máximo 40 caracteres."),
    ("games", {"kind": "forca", "list_id": "\x00"}, "precisa seguir o padrão ^"),
    ("rooms", {"kind": "forca", "entries": 1}, "precisa ser uma lista."),
    ("rooms", {"kind": "forca", "entries": []}, "tem itens de menos; o mínimo é 1."),
    ("rooms", {"kind": "forca", "entries": [1]}, OBJECT),
    ("rooms", {"kind": "forca", "entries": [ENTRY | {"also": 1}]}, "precisa ser uma lista."),
    ("rooms", {"kind": "forca", "entries": [ENTRY | {"cor": 1}]}, "esse campo não existe."),
    ("rooms", {"kind": "forca", "closes_at": []}, MOMENT),
    ("rooms", {"kind": "forca", "closes_at": "amanhã"}, MOMENT),
    ("rooms", {"kind": "forca", "closes_at": 1e30}, MOMENT),
    ("rooms", {"kind": "forca", "closes_at": "2030-03-10T15:00:00"}, MOMENT),
    ("rooms", {"kind": "forca", "closes_at": "2300-01-01T00:00:00Z"}, "precisa ser menor que 2200"),
]


def refusal(client, route, body, language):
    content = body if isinstance(body, str) else json.dumps(body)
    headers = {"accept-language": language, "content-type": "application/json"}
    return client.post(f"/api/v1/{route}", content=content, headers=headers).json()["error"]


def test_each_cause_is_in_portuguese(client):
    for route, body, cause in REFUSED:
        error = refusal(client, route, body, "pt-BR")
        assert error["code"] == "invalid_request"
        assert f"”: {cause}" in error["message"], body


def test_a_cause_in_english(client):
    message = refusal(client, "games", {}, "en")["message"]
    assert message == "Invalid request, at “kind”: it is required."


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"type": "too_long", "ctx": {"max_length": 8}}, "tem itens demais; o máximo é 8."),
        ({"type": "url_scheme", "msg": "URL scheme should be https"}, "esse valor não é aceito."),
    ],
)
def test_rarer_causes(fault, cause):
    with speaking("pt"):
        assert cause_of(fault) == cause
