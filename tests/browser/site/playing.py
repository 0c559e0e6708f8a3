from datetime import date

import pytest
from playwright.sync_api import expect

from palpite.games.daily import FIRST_DAY
from palpite.site import calendar
from palpite.words.letters import letters_of

TODAY = date(2026, 3, 10)
STORES_THE_SITE = pytest.mark.parametrize("service_workers", ["allow"])

# Scripts that make the browser's storage fail.
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })"


def secrets_of(puzzle, language="en", day=TODAY):
    days = calendar.built_in(language)[0].days
    return days[(day - FIRST_DAY).days % len(days)][puzzle]


def win(game, puzzle, language="en", day=TODAY):
    """From a link that names no language."""
    kind = "forca" if puzzle == "forca" else "hardword"
    game.page.goto("about:blank")
    game.page.goto(f"{kind}/#day/{puzzle}/{'today' if day == TODAY else day}")
    expect(game.page.locator("#keyboard")).to_be_visible()
    words = [letters_of(secret.word) for secret in secrets_of(puzzle, language, day)]
    if kind == "forca":
        game.page.keyboard.type("".join(dict.fromkeys(words[0])))
    else:
        game.guess(*words)
    expect(game.ending).to_contain_text(secrets_of(puzzle, language, day)[0].explanation)
    expect(game.page.locator("#play-screen")).to_have_attribute("data-status", "won")


def figures(page):
    """Games, wins, streak and best streak."""
    return page.locator(".figures dd")


def wait_until_the_tools_are_stored(page, host):
    wanted = [path for path in host.files if path.startswith(("data/py", "cesar/forca"))]
    wanted += ["list/", "en/list/", "cesar/debug/", "en/cesar/debug/", "en/cesar/"]
    page.evaluate(
        """async (urls) => {
          for (let tries = 0; tries < 900; tries += 1) {
            const found = await Promise.all(urls.map((url) => caches.match(url)));
            if (found.every(Boolean)) return;
            await new Promise((later) => setTimeout(later, 100));
          }
          throw new Error("The tools were not stored");
        }""",
        [host.url + path for path in wanted],
    )


def look_for_an_update(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
