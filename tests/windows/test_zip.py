"""dist/Palpite-windows.zip, as a teacher and a class use it."""

import io
import json
import os
import re
import shutil
import socket
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import xlsxwriter
from websockets.sync.client import connect

from palpite.settings import data_folder, database_file
from tests import patient
from tests.support import Server, reset_connections
from tests.windows.program import PATIENCE, WINDOW, Program, click_the_cross, press, window_named
from tools.windows.build import ZIP

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parents[2] / "examples"
ROOM = {"kind": "forca", "words": "gato;mia\npão;de trigo"}


@pytest.fixture(scope="module")
def unzipped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zip") / "João & Cia (1)" / "Área de Trabalho" / "Palpite"
    shutil.unpack_archive(ZIP, folder)
    return folder


@pytest.fixture
def program(unzipped, home):
    return Program(unzipped)


def visitor(address, **options):
    return patient.Client(base_url=address, trust_env=False, **options)


def post(client, path, body=None, **options):
    return client.post(f"/api/v1{path}", json=body, **options).raise_for_status().json()


@contextmanager
def running(program):
    """A visitor to the program, which then quits in good order and has logged no fault."""
    with program.double_click() as process:
        with visitor(program.address()) as client:
            yield client
        time.sleep(0.5)  # For the window to see that the server has started.
        press(WINDOW, "F4")
        assert process.wait(PATIENCE) == 0
    assert (data_folder() / "palpite.log").read_text() == ""


def test_the_pages_and_the_three_games_in_the_browser(program):
    with running(program) as client:
        for page in ("", "forca", "hardword", "sala", "stats", "list", "cesar", "cesar/debug"):
            html = client.get(f"/{page}?lang=pt").raise_for_status().text
            assert "Ajustes" in html
            for asset in re.findall(r'"(/static/[^"#]+)', html):
                client.get(asset).raise_for_status()
        for kind in ("forca", "hardword"):
            game = post(client, "/games", {"kind": kind, "secret": "teclas"})["id"]
            view = post(client, f"/games/{game}/moves", {"turn": 0, "word": "teclas"})
            assert view["status"] == "won"
            client.get(f"/api/v1/games/{game}/review").raise_for_status()
        with connect(f"ws://{urlsplit(program.address()).netloc}/cesar/machine", proxy=None) as cpu:
            cpu.send(json.dumps({"keys": "asa\r"}))
            assert any("***" in cpu.recv(PATIENCE) for _ in range(50))


def test_an_upload_is_read_in_a_worker(program):
    sheet = io.BytesIO()
    with xlsxwriter.Workbook(sheet, {"in_memory": True}) as book:
        page = book.add_worksheet()
        page.write_column("A1", ["gato", "maçã", "vaca"])
        page.write_column("B1", ["mia", "é uma fruta", "muge"])
    with running(program) as client:
        assert len(post(client, "/lists/table", content=sheet.getvalue())["rows"]) == 3
        for name in ("table.docx", "excel-ms-dos.csv"):  # Each library is imported late.
            content = (Path(__file__).parents[1] / "wordlists/cases" / name).read_bytes()
            assert post(client, "/lists/table", content=content)["rows"]


def test_a_room_outlives_reset_connections_and_holds_400_phones(program):
    with running(program) as teacher, ExitStack() as phones:
        code = post(teacher, "/rooms", ROOM)["code"]
        port = urlsplit(program.address()).port
        reset_connections(port, 40)
        # A browser keeps at least two connections.
        held = [socket.create_connection(("127.0.0.1", port), PATIENCE) for _ in range(800)]
        for connection in held:
            phones.enter_context(connection)
        with visitor(program.address()) as student:
            post(student, f"/rooms/{code}/players", {"name": "João"})
            assert post(student, f"/rooms/{code}/next")["status"] == "playing"
        for connection in held:
            connection.sendall(b"GET /manifest.webmanifest HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        assert {connection.recv(12) for connection in held} == {b"HTTP/1.1 200"}


def test_a_second_double_click_leaves_one_copy(program):
    with running(program):
        address = program.address()
        with program.double_click() as second:
            assert second.wait(PATIENCE) == 0
        assert address in program.console().stdout
        assert program.address() == address


def test_the_data_outlives_a_restart_and_the_programs_move(program):
    with running(program) as client:
        code = post(client, "/rooms", ROOM)["code"]
    moved = Program(program.folder.rename(program.folder.with_name("Outra pasta")))
    try:
        with running(moved) as client:
            post(client, f"/rooms/{code}/players", {"name": "Ana"})
    finally:
        moved.folder.rename(program.folder)
    assert database_file().is_relative_to(Path.home() / "Dados do Palpite")


def test_store_pythons_rooms_are_brought_along(program):
    package = Path(os.environ["LOCALAPPDATA"], "Packages/PythonSoftwareFoundation.Python.3.13_x")
    earlier = package / "LocalCache/Local/palpite"
    with Server(earlier) as server, visitor(server.url) as client:
        code = post(client, "/rooms", ROOM)["code"]
    assert code in program.console("rooms").stdout
    assert code in program.console("rooms", "--database", server.database_url).stdout


def test_closing_with_a_phone_connected_waits_for_an_answer(program):
    with program.double_click() as process:
        with visitor(program.address(), headers={"host": "192.168.0.15"}) as phone:
            phone.get("/")
            time.sleep(0.5)
            click_the_cross(WINDOW)
            press(WINDOW, "Return")
            phone.get("/health").raise_for_status()
        click_the_cross(WINDOW)
        press(WINDOW, "F8")
        assert process.wait(PATIENCE) == 0


@pytest.mark.parametrize(("key", "title"), [("F5", "Forca"), ("F6", "Hardword")])
def test_a_button_opens_each_desktop_game(program, key, title):
    with running(program):
        press(WINDOW, key)
        click_the_cross(f"{title} · Palpite")


@pytest.mark.parametrize("variable", ["PALPITE_TIME_ZONE", "PALPITE_PORT"])
def test_a_failure_to_start_is_shown_and_logged(program, variable):
    with program.double_click(**{variable: "Atlântida"}) as process:
        window_named(WINDOW)
        time.sleep(3)
        assert process.poll() is None
        press(WINDOW, "Return")
        process.wait(PATIENCE)
    assert "Atlântida" in (data_folder() / "palpite.log").read_text(encoding="utf-8")


def test_the_three_games_in_the_console(program):
    for game in ("forca", "hardword"):
        played = program.console(game, "--words", EXAMPLES / "kernel.txt", typed="kernel\n")
        assert "You got it!" in played.stdout
    assert "VOCE ACERTOU" in program.console("cesar", "forca", typed="casa\n1a1c1s").stdout


def test_assembling_and_grading(program, tmp_path):
    program.console("cesar", "forca", "--export", tmp_path).check_returncode()
    program.console("cesar", "asm", tmp_path / "forca.ced", "-o", tmp_path / "again.mem")
    assert (tmp_path / "again.mem").read_bytes() == (tmp_path / "forca.mem").read_bytes()
    scenarios = EXAMPLES / "cesar" / "forca.toml"
    (tmp_path / "João.ced").write_text("HLT")
    graded = program.console("cesar", "test", scenarios, tmp_path / "*.ced", "--jobs", "2")
    assert "forca.ced: 10/10" in graded.stdout
    assert "João.ced: 0/10" in graded.stdout
    typed = program.console("cesar", "run", tmp_path / "forca.mem", "--keys", "*", "--json")
    assert "CADASTRAR" in json.loads(typed.stdout)["display"]


def test_the_site_is_built(program, tmp_path):
    program.console("site", tmp_path / "site").check_returncode()
    assert (tmp_path / "site" / "forca" / "index.html").is_file()


def test_the_licences_are_there_and_the_builders_folders_are_not(program):
    licensed = {folder.name.rpartition("-")[0] for folder in program.folder.glob("licencas/*")}
    assert licensed >= {"palpite", "python", "openssl", "tk", "numpy", "fastapi", "pyinstaller"}
    assert licensed >= {"chardet", "cobble", "defusedxml", "mammoth", "openpyxl"}
    assert "fflate" in (program.folder / "licencas" / "scripts.txt").read_text("utf-8")
    assert not list(program.folder.glob("**/direct_url.json"))
