"""The debugger's page, as a student uses it."""

import re
from pathlib import Path

from playwright.sync_api import expect

from palpite.cesar.assembler import assemble
from palpite.cesar.image import write_image
from tests.cesar.debugger_samples import APPLICATION

APPLICATION_IMAGE = write_image(assemble(APPLICATION.encode()).memory)
PASTE = """(editor, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


class DebuggerPage:
    def __init__(self, page, address="/cesar/debug", status="Ready"):
        self.page = page
        self.status, self.display = page.locator("#status"), page.locator("#readout")
        self.current = page.locator(".current:visible")
        self.source = page.locator("#source")
        page.goto(address)
        expect(self.status).to_contain_text(status)

    def open(self, name, data):
        self.page.set_input_files("#chosen-file", upload(name, data))
        expect(self.page.locator("#show-source")).to_have_text(name)

    def offer_overlay(self, data):
        self.page.get_by_role("button", name="Overlay").click()
        self.page.set_input_files("#overlay [name=file]", upload("app.mem", data))
        self.page.get_by_role("button", name="Add the overlay").click()

    def overlay(self, data=APPLICATION_IMAGE):
        self.offer_overlay(data)
        expect(self.page.locator("#overlay-count")).to_have_text("1")
        expect(self.page.locator("#show-listing")).to_be_visible()

    def find(self, place, action):
        self.page.get_by_label("Name or address").fill(place)
        self.page.get_by_role("button", name=action, exact=True).click()

    def write(self, text):
        """Pastes over the whole source."""
        self.source.press("Control+a")
        self.source.evaluate(PASTE, text)

    def expect_source(self, text):
        """For a short source: CodeMirror draws only the lines in sight."""
        lines = [re.compile(f"^{re.escape(line)}$") for line in text.split("\n")]
        expect(self.source.locator(".cm-line")).to_have_text(lines)

    def expect_points(self, *names):
        expect(self.page.locator("#points .chip")).to_have_text(list(names))

    def click_line_number(self, line):
        self.page.locator(".cm-lineNumbers").get_by_text(str(line), exact=True).last.click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def download(self, extension):
        with self.page.expect_download() as download:
            self.page.get_by_label(f"Download the .{extension}").click()
        return Path(download.value.path()).read_bytes()


def upload(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}
