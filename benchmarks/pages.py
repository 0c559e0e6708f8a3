"""How long a page keeps people waiting: a player on a slow phone, and a teacher on the site.

    python -m benchmarks.pages [player] [teacher]

A game's page is playable when its script has shown the start screen or, on a link straight to
today's puzzle, the keyboard. The baseline is /health under the same throttling.

The teacher opens the site in a new browser profile and chooses a spreadsheet at once. The host
itself is slowed, since a browser's own throttle does not reach a Web Worker's downloads.
"""

import sys
import tempfile
import time
from pathlib import Path
from threading import Lock

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.measuring import medians, report
from palpite.site.builder import build
from palpite.spreadsheet import to_xlsx
from palpite.words import glossary
from tests.deno import DENO
from tests.static_host import StaticHost, compressed
from tests.support import CHROMIUM_FLAGS, Server, require

ROUNDS = 5
PHONE = {"viewport": {"width": 360, "height": 640}, "locale": "pt-BR"}
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 93_750,
}
WATCH = """
window.playable = new Promise((resolve) => {
  const look = () => {
    const ready = document.querySelectorAll("#choices, #keyboard, pre");
    if ([...ready].some((element) => element.offsetParent)) resolve(performance.now());
    else requestAnimationFrame(look);
  };
  look();
});
"""
# With 300 bytes of headers for each.
RECEIVED_BY = """(moment) => performance.getEntries()
  .filter((entry) => entry.transferSize && entry.responseEnd <= moment)
  .reduce((sum, entry) => sum + entry.transferSize, 0)"""
# Until the frame that shows the row, whose first tile has no delay, has been drawn.
WATCH_THE_TURN = """() => { window.turned = new Promise((resolve) => {
  addEventListener("keydown", ({ timeStamp }) => {
    const look = () => {
      if (!document.querySelector(".unturned")) requestAnimationFrame(look);
      else setTimeout(() => resolve(performance.now() - timeStamp));
    };
    requestAnimationFrame(look);
  }, { capture: true, once: true });
}) }"""
STORED = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const bodies = await Promise.all((await cache.matchAll()).map((response) => response.blob()));
  return bodies.reduce((sum, body) => sum + body.size, 0);
}"""
TODAY = {"hardword": "#day/hardword/today", "forca": "#day/forca/today"}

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


def slowed(page: Page) -> Page:
    page.add_init_script(WATCH)
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", NETWORK)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page


def cold_load(browser: Browser, url: str) -> tuple[float, float]:
    """The kB received and the seconds that pass before the page is playable."""
    with browser.new_context(**PHONE) as context:
        page = slowed(context.new_page())
        page.goto(url, wait_until="commit")
        moment = page.evaluate("playable")
        page.wait_for_load_state("networkidle")
        return page.evaluate(RECEIVED_BY, moment) / 1000, moment / 1000


def later_visit(browser: Browser, host: StaticHost) -> tuple[float, float, float]:
    """With the host stopped: the seconds to be playable, the ms to a tile's turn, the MB kept."""
    with browser.new_context(**PHONE) as context:
        first = context.new_page()
        first.goto(host.url)
        first.evaluate("navigator.serviceWorker.ready")
        host.stop()
        first.close()
        page = slowed(context.new_page())
        page.wait_for_timeout(2000)  # For the new tab itself to start, which is no part of a visit.
        page.goto(f"{host.url}hardword/{TODAY['hardword']}", wait_until="commit")
        seconds = page.evaluate("playable") / 1000
        words = {5: "tecla", 6: "teclas", 7: "teclado", 8: "teclados"}
        page.keyboard.type(words[page.locator(".draft .tile").count()], delay=250)
        page.evaluate(WATCH_THE_TURN)
        page.keyboard.press("Enter")
        figures = seconds, page.evaluate("turned"), page.evaluate(STORED) / 1e6
    host.start()
    return figures


def player_misses(browser: Browser, files: dict[str, bytes]) -> bool:
    misses = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        StaticHost(files) as site,
    ):
        cold_loads = [("server /health", f"{server.url}/health", None, None)]
        for kind, today in TODAY.items():
            cold_loads += [
                (f"server /{kind}", f"{server.url}/{kind}", 35, 1.0),
                (f"server /{kind}{today}", f"{server.url}/{kind}{today}", None, None),
                (f"site {kind}/{today}", f"{site.url}{kind}/{today}", 30, 0.9),
            ]
        for name, url, most_kb, most_seconds in cold_loads:
            size, seconds = medians([cold_load(browser, url) for _ in range(ROUNDS)])
            misses.append(report(f"{name}, received", size, "kB", most_kb))
            misses.append(report(f"{name}, playable", seconds, "s", most_seconds))
        seconds, turn, stored = medians([later_visit(browser, site) for _ in range(ROUNDS)])
        misses.append(report("site, a later visit with no network", seconds, "s", 0.5))
        misses.append(report("site, from Enter to the first tile turning", turn, "ms", 50))
        misses.append(report("site, stored for offline play", stored, "MB", 2))
    return any(misses)


class Broadband(StaticHost):
    """All the replies share one line, and take their turns on it."""

    types = StaticHost.types | {".wasm": "application/wasm"}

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
        press("#homework summary")
        for form in ("html", "zip"):
            with page.expect_download():
                press(f"#homework [value={form}]")
            note()
        press("#homework [value=link]")
        page.locator("#activity-link").wait_for()
        note()
        page.keyboard.press("Escape")
        press("#to-projector")
        page.wait_for_url("**/activity/#*/class")
        note()
    return tuple(moments)


def time_the_teacher(browser: Browser, files: dict[str, bytes]) -> None:
    print(f"At {MEGABITS_A_SECOND} Mbit/s, with round trips of {ROUND_TRIP_SECONDS * 1000:.0f} ms")
    moments = medians([cold_path(browser, files) for _ in range(ROUNDS)])
    for step, seconds in zip(STEPS, moments, strict=True):
        report(step, seconds, "s")


def main(parts: list[str]) -> bool:
    files = build(pyodide=PYODIDE, deno=DENO)
    for content in files.values():
        compressed(content)  # A real host has done this before anybody asks.
    with sync_playwright() as playwright:
        chromium = require("chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        if "teacher" in parts:
            time_the_teacher(browser, files)
        return "player" in parts and player_misses(browser, files)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["player", "teacher"]))
