"""What a player does on a game's page."""

from playwright.sync_api import expect

from palpite.words import dictionary
from tests.support import new_list

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 720}
PROJECTOR = {"width": 1024, "height": 768}
PATIENCE_MS = 90_000  # Enough for a page to load Python on a busy machine.
# Not in a file: Chromium may lose a file's storage if it is touched before the page has loaded.
KNOWS_THE_RULES = """if (location.protocol === "http:") try {
  for (const kind of ["forca", "hardword"]) localStorage["palpite:knows the rules:" + kind] = true;
} catch {}"""

expect.set_options(timeout=PATIENCE_MS)


class GamePage:
    def __init__(self, page):
        self.page = page
        self.draft = page.locator(".draft").first
        self.rows = page.locator(".played")
        self.word = page.locator("#word")
        self.message = page.locator("#message")
        self.ending = page.locator("#ending")

    def open(self, kind, **wanted):
        view = self.page.request.post("/api/v1/games", data={"kind": kind, **wanted}).json()
        self.page.goto("about:blank")  # So that an earlier game is not taken for this one.
        self.page.goto(f"/{kind}#game/{view['id']}")
        self.page.locator("#keyboard").wait_for()
        return self

    def open_on_list(self, kind, text, **wanted):
        saved = self.page.request.post("/api/v1/lists", data=new_list(text)).json()
        return self.open(kind, list_id=saved["id"], **wanted)

    def guess(self, *words):
        for word in words:
            self.page.keyboard.type(word)
            self.page.keyboard.press("Enter")

    def key(self, name):
        return self.page.locator(f"[data-key={name}]")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).last.click()

    def share(self):
        """What one tap on Share puts in the clipboard."""
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.press("Share")
        expect(self.message).to_contain_text("Result copied")
        return self.page.evaluate("navigator.clipboard.readText()")

    def miss(self, count):
        """In Hardword, with dictionary words that no glossary has."""
        length = self.draft.locator(".tile").count()
        misses = [word for word in dictionary.words("en", length) if word.endswith("ED")][:count]
        self.guess(*misses)
        expect(self.page.locator(".board").first.locator(".played")).to_have_count(count)
