"""The application as a visitor reaches it, whatever its insides are called."""

from fastapi.testclient import TestClient

from palpite.server.app import open_app
from palpite.settings import Settings


def open_client(database_url, address="testclient", **settings):
    """A client that asks for English from `address`. Use it in a `with`."""
    app = open_app(Settings(database=database_url, **settings))
    headers = {"accept-language": "en"}
    return TestClient(app, "http://localhost", headers=headers, client=(address, 50000))


def ask(client, request):
    """Today's answer to a recorded request. For a page, which may be redesigned, its status."""
    headers = {"cookie": f"palpite_player={request['cookie']}"}
    if "teacher_token" in request:
        headers["authorization"] = f"Bearer {request['teacher_token']}"
    response = client.get(request["path"], headers=headers).raise_for_status()
    if not request["path"].startswith("/api/"):
        return response.status_code
    if ".csv" in request["path"]:
        return response.content.decode("utf-8-sig")
    return response.json()
