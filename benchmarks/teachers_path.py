"""A teacher's path on the site, from a cold start: a spreadsheet of 30 words to each form.

    python -m benchmarks.teachers_path

Each round opens list/ in a new browser profile and chooses the file at once. The times count from
the page's request, and nobody stops to read. The host itself is slowed, since a browser's own
throttle does not reach a Web Worker's downloads.
"""

import sys
import time
from pathlib import Path
from threading import Lock

from playwright.sync_api import Browser, sync_playwright

from benchmarks.page_load import medians, report
from palpite.site.builder import build
from palpite.spreadsheet import to_xlsx
from palpite.words import glossary
from tests.static_host import StaticHost, compressed
from tests.support import CHROMIUM_FLAGS, require

ROUNDS = 5
WORDS = 30
MEGABITS_A_SECOND = 20
ROUND_TRIP_SECONDS = 0.04
LAPTOP = {"viewport": {"width": 1280, "height": 720}, "locale": "pt-BR"}
PYODIDE = Path(__file__).parents[1] / "node_modules" / "pyodide"
STEPS = (
    "the page takes a file",
    "the words are in the editor",
    "and the .html file is downloaded",
    "and the Moodle package is downloaded",
    "and the link is shown",
    "and the projector's page has loaded",
)


class Broadband(StaticHost):
    """All the replies share one line, and take their turns on it."""

    def __init__(self, files: dict[str, bytes]) -> None:
        super().__init__(files)
        self.line = Lock()

    def before_sending(self, body: bytes) -> None:
        time.sleep(ROUND_TRIP_SECONDS)
        with self.line:
            time.sleep(len(body) * 8 / (MEGABITS_A_SECOND * 1e6))


def spreadsheet() -> dict[str, object]:
    rows = [(entry.word, entry.hint or "") for entry in glossary.entries("pt")[:WORDS]]
    content = to_xlsx({"Aula": [("Palavra", "Dica"), *rows]})
    return {"name": "aula.xlsx", "mimeType": "application/zip", "buffer": content}


def cold_path(browser: Browser, files: dict[str, bytes]) -> tuple[float, ...]:
    """The seconds to each of the steps."""
    file, moments = spreadsheet(), []
    # A host of its own, so that no download of the last round is still on the line.
    with Broadband(files) as host, browser.new_context(**LAPTOP) as context:
        page = context.new_page()
        start = time.perf_counter()

        def note() -> None:
            moments.append(time.perf_counter() - start)

        def press(selector: str) -> None:
            # By keyboard: a pointer that has not moved must wait, lest it be a double tap.
            page.locator(selector).press("Enter")

        page.goto(f"{host.url}list/", wait_until="commit")
        page.locator("#list-file").wait_for()
        note()
        page.set_input_files("#list-file", file)
        page.locator("#list-summary", has_text=str(WORDS)).wait_for(timeout=120_000)
        note()
        press("#take")
        page.locator("#taking").wait_for()
        for form in ("html", "zip"):
            with page.expect_download():
                press(f"#taking [value={form}]")
            note()
        press("#taking [value=link]")
        page.locator("#activity-link").wait_for()
        note()
        page.keyboard.press("Escape")
        press("#taking [value=projector]")
        page.wait_for_url("**/activity/#*/class")
        note()
    return tuple(moments)


def main() -> int:
    files = build(pyodide=PYODIDE)
    for content in files.values():
        compressed(content)  # A real host has done this before anybody asks.
    with sync_playwright() as playwright:
        chromium = require("chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        moments = medians([cold_path(browser, files) for _ in range(ROUNDS)])
    print(f"At {MEGABITS_A_SECOND} Mbit/s, with round trips of {ROUND_TRIP_SECONDS * 1000:.0f} ms")
    for step, seconds in zip(STEPS, moments, strict=True):
        report(step, seconds, "s")
    return 0


if __name__ == "__main__":
    sys.exit(main())
