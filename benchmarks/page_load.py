"""A cold load of the two game pages, on a slow phone's network and processor.

    python -m benchmarks.page_load

A page is playable when its script has shown the start screen or, on a link straight to today's
puzzle, the keyboard. The baseline is /health under the same throttling: one round trip and no work.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.support import CHROMIUM_FLAGS, Server, require

MAX_BYTES = 35_000
MAX_SECONDS = 1.0
ROUNDS = 7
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


def cold_load(browser: Browser, url: str) -> tuple[int, float]:
    """The bytes received, headers included, and the seconds until the page is playable."""
    with browser.new_context(viewport={"width": 360, "height": 640}, locale="pt-BR") as context:
        page = context.new_page()
        page.add_init_script(WATCH)
        tools, sizes = context.new_cdp_session(page), []
        tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", NETWORK)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto(url, wait_until="commit")
        seconds = page.evaluate("playable") / 1000
        page.wait_for_load_state("networkidle")
        return sum(sizes), seconds


def main() -> int:
    chromium, missed = require("chromium"), False
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        for path in [
            "/health",
            "/hardword",
            "/forca",
            "/hardword#day/hardword/today",
            "/forca#day/forca/today",
        ]:
            loads = [cold_load(browser, server.url + path) for _ in range(ROUNDS)]
            size, seconds = map(statistics.median, zip(*loads, strict=True))
            print(f"{path:32}{size / 1000:6.1f} kB{seconds:7.2f} s")
            missed |= size > MAX_BYTES or (seconds > MAX_SECONDS and "#" not in path)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
