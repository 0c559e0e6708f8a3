"""Loading the game pages, from the server and from the site, on a slow phone.

    python -m benchmarks.page_load

A page is playable when its script has shown the start screen or, on a link straight to today's
puzzle, the keyboard. The baseline is /health under the same throttling: one round trip and no work.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from palpite.site.builder import build
from tests.static_host import StaticHost
from tests.support import CHROMIUM_FLAGS, Server, require

ROUNDS = 7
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


def medians(rounds: list[tuple[float, ...]]) -> list[float]:
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def report(name: str, figure: float, unit: str, target: float | None = None) -> bool:
    """Prints it, and gives whether it misses its target."""
    misses = target is not None and figure > target
    verdict = f"  target {target} {unit}{', MISSED' if misses else ''}" if target else ""
    print(f"{name:<58}{figure:7.2f} {unit}{verdict}")
    return misses


def main() -> int:
    chromium = require("chromium")
    misses = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        StaticHost(build()) as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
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
    return 1 if any(misses) else 0


if __name__ == "__main__":
    sys.exit(main())
