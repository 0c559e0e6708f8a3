import re
import struct

import pytest


@pytest.mark.parametrize("path", ["/", "/forca", "/hardword", "/cesar", "/stats", "/list"])
def test_a_pages_files_are_its_own_and_cached_for_ever(client, path):
    files = re.findall(r'<(?:link[^>]* href|script[^>]* src)="([^"]+)"', client.get(path).text)
    assert len(files) > 3
    for address in set(files) - {"/manifest.webmanifest"}:
        headers = client.get(address).raise_for_status().headers
        assert address.startswith("/static/")
        assert "immutable" in headers["cache-control"]
        assert "set-cookie" not in headers


def test_a_file_asked_for_under_an_old_hash_is_not_cached(client):
    assert client.get("/static/old/img/icon.svg").headers["cache-control"] == "no-store"


def test_a_wrong_address_gets_a_page_or_json_as_asked(client):
    page = client.get("/nowhere", headers={"accept": "text/html"})
    assert (page.status_code, "See the games" in page.text) == (404, True)
    assert client.get("/api/v1/nowhere").json()["error"]["code"] == "not_found"


def test_health_answers_get_and_head(client):
    assert client.get("/health").json() == {"status": "ok"}
    assert client.head("/health").status_code == 200


def test_the_manifest_has_the_icons_that_installing_needs(client):
    response = client.get("/manifest.webmanifest")
    assert "set-cookie" not in response.headers
    for icon in response.json()["icons"]:
        width, height = struct.unpack(">II", client.get(icon["src"]).content[16:24])
        assert icon["sizes"] == f"{width}x{height}"
    assert {icon["sizes"] for icon in response.json()["icons"]} == {"192x192", "512x512"}
