def test_a_list_is_previewed_kept_and_played(client, start):
    data = "Palavra;Dica\r\nAção;é um verbo\r\nWi-Fi;rede\r\nx;curta\r\n".encode("cp1252")
    preview = client.post("/api/v1/lists/preview", content=data).json()
    assert [(e["word"], e["hardword"]) for e in preview["entries"]] == [
        ("Ação", True),
        ("Wi-Fi", False),
    ]
    assert [(row["line"], row["code"]) for row in preview["skipped"]] == [(4, "too_few_letters")]
    refused = client.post("/api/v1/games", json={"kind": "forca", "own_list": True})
    assert refused.json()["error"]["code"] == "no_own_list"

    assert client.post("/api/v1/me/list", content=data).json() == preview
    assert start("hardword", own_list=True)["length"] == 4
    assert {start(own_list=True)["hint"] for _ in range(2)} == {"é um verbo", "rede"}

    client.post("/api/v1/me/list?word_column=2&hint_column=1", content="felino;gato")
    assert start(own_list=True)["hint"] == "felino"

    refused = client.post("/api/v1/me/list?lang=pt", content=b"")
    assert (refused.status_code, "palavra" in refused.json()["error"]["message"]) == (422, True)
    assert start(own_list=True)["hint"] == "felino"


def test_a_list_has_a_limit_of_its_own(client):
    response = client.post("/api/v1/me/list", content=b"a" * 11_000_000)
    assert (response.status_code, "10 MB" in response.json()["error"]["message"]) == (413, True)
