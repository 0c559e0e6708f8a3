import pytest

from palpite.web.visitor import preferred_language


def test_the_cookie_is_set_on_first_contact_and_renewed_at_each_visit(client):
    first = client.get("/").headers["set-cookie"]
    assert first.endswith("; Max-Age=34560000; Path=/; HttpOnly; SameSite=Lax")
    assert client.get("/forca").headers["set-cookie"] == first
    assert client.get("https://localhost/").headers["set-cookie"] == f"{first}; Secure"


def test_a_guessable_cookie_is_replaced(client):
    response = client.get("/", headers={"cookie": "palpite_player=1"})
    assert len(response.cookies["palpite_player"]) == 32


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("en-GB,en;q=0.9,pt;q=0.8", "en"),
        ("en;q=0.5, pt-BR", "pt"),
        ("de,en;q=0.7", "en"),
        ("en;q=0", "pt"),
        ("de;q=x,,", "pt"),
        ("", "pt"),
    ],
)
def test_the_browser_chooses_the_language(header, language):
    assert preferred_language(header) == language


def test_a_switch_of_language_lasts_and_reaches_refusals(client, start, move):
    assert '<html lang="pt-BR"' in client.get("/?lang=pt").text
    view = start()
    assert view["language"] == "pt"
    assert move(view, letter="#").json()["error"]["message"] == "Digite uma única letra de A a Z."
