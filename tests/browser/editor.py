"""What a teacher does in the editor of word lists."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import GamePage


class Editor(GamePage):
    def __init__(self, page):
        super().__init__(page)
        self.words = page.locator("td[data-role=word] textarea")
        self.notes = page.locator(".notes")

    def visit(self, path="/list#new"):
        self.page.goto(path)
        return self

    def add(self, *lines):
        tables = self.page.locator(".part").count()
        self.unfold()
        self.page.get_by_label("Paste one word").fill("\n".join(lines))
        self.press("Add to the table")
        expect(self.page.locator(".part")).to_have_count(tables + 1)
        return self

    def unfold(self):
        """Opens "Add more words", "More options" and the like."""
        self.page.locator("#list-screen").wait_for()
        folded = self.page.locator("#list-screen details:not(.part *)")
        folded.evaluate_all("(all) => all.forEach((each) => { each.open = true; })")
        return self

    def upload(self, text):
        file = {"name": "lista.txt", "mimeType": "text/plain", "buffer": text.encode("cp1252")}
        self.page.set_input_files("#list-file", file)

    def cell(self, name):
        return self.page.get_by_label(name, exact=True).last

    def give_role(self, column, role):
        self.page.locator("thead select").nth(column - 1).select_option(label=role)

    def shows_words(self, *words):
        expect(self.words).to_have_count(len(words))
        for place, word in enumerate(words):
            expect(self.words.nth(place)).to_have_value(word)

    def save(self):
        self.press("Save")
        expect(self.page.locator("#save-state")).to_have_text("Saved.")

    def kept(self):
        """Each list, the latest first, as its words with their hints."""
        lists = self.page.request.get("/api/v1/me/export").json()["lists"]
        return [[(entry["word"], entry["hint"]) for entry in each["entries"]] for each in lists]

    def download(self, button):
        """The name and the bytes of the file that a button gives."""
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name=button).click()
        return started.value.suggested_filename, Path(started.value.path()).read_bytes()
