"""`palpite cesar debug FILE`, whose page follows the file as it is saved."""

import re
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.debugger import DebuggerPage
from tests.browser.pages import DESKTOP
from tests.cesar.debugger_samples import APPLICATION, KERNEL, SCENARIOS, WRONG_DOUBLE, line_of
from tests.support import PALPITE

pytestmark = pytest.mark.slow


@contextmanager
def debug_command(folder, *arguments, port=0):
    """Gives the address that `palpite cesar debug` serves at."""
    command = [PALPITE, "cesar", "debug", *arguments, "--no-browser", "--port", str(port)]
    command += ["--database", f"sqlite:///{folder / 'palpite.sqlite3'}"]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as server:
        try:
            yield re.search(r"http://[\d.:]+", server.stdout.readline())[0]
        finally:
            server.kill()


@pytest.fixture
def followed(tmp_path):
    """A file, and the address of a debugger that follows it."""
    path = tmp_path / "kernel.ced"
    path.write_text(KERNEL)
    with debug_command(tmp_path, path) as url:
        yield path, url


def test_the_open_tab_follows_a_restart_from_an_overlay_to_a_scenario(new_page, tmp_path):
    files = {"kernel.ced": KERNEL, "app.ced": APPLICATION, "double.toml": SCENARIOS}
    for name, text in {**files, "double.ced": WRONG_DOUBLE}.items():
        (tmp_path / name).write_text(text)
    with debug_command(tmp_path, "kernel.ced", "--overlay", "app.ced:8000-FF7F") as url:
        debugger = DebuggerPage(page := new_page(viewport=DESKTOP, base_url=url))
        (tmp_path / "app.ced").write_text(APPLICATION + "SAVED: DW 0")
        debugger.find("getkey", "Break")
        expect(page.locator("#variables")).to_contain_text("SAVED")
    port = url.rpartition(":")[2]
    with debug_command(tmp_path, "double.ced", "--scenario", "double.toml", port=port):
        expect(page.locator("#show-source")).to_have_text("double.ced")
        expect(page.locator("#points")).to_be_hidden()
        expect(debugger.status).to_contain_text("R0: expected 10 (h000A), actual 6")
        expect(debugger.current).to_contain_text("DOUBLE:")
        debugger.press("F9")
        expect(debugger.status).to_contain_text("The step ends here.")
        expect(page.locator("#editor .culprit")).to_be_visible()
        (tmp_path / "double.ced").write_text(WRONG_DOUBLE.replace("INC", "ASL"))
        expect(debugger.status).to_have_text('The program passes "Doubles".')


def test_a_scenario_starts_on_a_file_with_an_error_and_opens_once_it_is_mended(new_page, tmp_path):
    files = {"app.ced": APPLICATION, "double.toml": SCENARIOS, "double.ced": "JMP NOWHERE"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    with debug_command(tmp_path, "double.ced", "--scenario", "double.toml") as url:
        debugger = DebuggerPage(new_page(viewport=DESKTOP, base_url=url), status="Fix the errors")
        (tmp_path / "double.ced").write_text(WRONG_DOUBLE)
        expect(debugger.status).to_contain_text('The program fails "Doubles, step 2"')


def test_a_saved_file_is_loaded_again_with_its_overlay_and_breakpoints(new_page, followed):
    path, url = followed
    debugger = DebuggerPage(new_page(viewport=DESKTOP, base_url=url))
    debugger.overlay()
    debugger.click_line_number(line_of("INC TICKS"))
    path.write_text("")  # As an editor leaves it for a moment.
    debugger.expect_source("")
    debugger.page.reload()
    debugger.expect_points()
    path.write_text("; One\n; Two\n" + KERNEL.replace("TICKS:  DW 0", "TICKS:  DW 77"))
    expect(debugger.page.locator("#variables")).to_contain_text("004D")
    debugger.press("F9")
    expect(debugger.current).to_contain_text("INC TICKS")
    expect(debugger.page.locator("#stack")).to_contain_text("8008")
    path.unlink()
    expect(debugger.status).to_contain_text("There is no file")


def test_following_a_file_takes_no_other_source_and_spares_the_saved_one(new_page, followed):
    debugger = DebuggerPage(page := new_page(viewport=DESKTOP, base_url=followed[1]))
    saved = '{"name": "mine.ced", "source": "HLT", "edited": true}'
    page.evaluate("saved => localStorage['palpite.workbench:'] = saved", saved)
    page.reload()
    expect(debugger.status).to_contain_text("Ready")
    for button in ("#new", "#open", "#example"):
        expect(page.locator(button)).to_be_hidden()
    dropped = page.evaluate_handle("new DataTransfer()")
    dropped.evaluate("transfer => transfer.items.add(new File(['HLT'], 'other.ced'))")
    page.dispatch_event("body", "drop", {"dataTransfer": dropped})
    expect(debugger.status).to_contain_text("Edit this file in your own editor")
    expect(page.locator("#show-source")).to_have_text("kernel.ced")
    debugger.source.press("Control+a")
    debugger.press("Tab", "Enter", "Delete")
    page.locator("#editor").get_by_role("button", name="Find", exact=True).click()
    expect(page.get_by_label("Replace with")).to_be_hidden()
    assert debugger.download("ced") == KERNEL.replace("\n", "\r\n").encode()
    assert page.evaluate("localStorage['palpite.workbench:']") == saved
