import pytest

NEW_GAME = {"kind": "forca"}


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((host, 200) for host in ["localhost:8000", "127.0.0.1", "[::1]:80", "Escola.example"]),
        *((host, 403) for host in ["other.example", "localhost.other.example", "[", ""]),
    ],
)
def test_only_addresses_and_configured_names_are_answered(client, host, status):
    assert client.get("/health", headers={"host": host}).status_code == status


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://localhost", 200),
        ("http://localhost:81", 403),
        ("http://a.example", 403),
        ("null", 403),
    ],
)
def test_other_sites_cannot_post(client, origin, status):
    response = client.post("/api/v1/games", json=NEW_GAME, headers={"origin": origin})
    assert response.status_code == status


@pytest.mark.parametrize(
    "content", [b" " * 64_001, iter([b" " * 40_000] * 2)], ids=["sized", "chunked"]
)
def test_a_body_past_the_limit_is_refused_by_name(client, content):
    response = client.post("/api/v1/games", content=content)
    assert response.status_code == 413
    assert "64 kB" in response.json()["error"]["message"]


@pytest.mark.parametrize("path", ["/", "/forca", "/nowhere", "/api/v1/games/none"])
def test_every_response_has_a_strict_policy(client, path):
    policy = client.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
