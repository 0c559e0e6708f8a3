"""The debugger's page, as a student uses it."""

from pathlib import Path

from playwright.sync_api import expect

from palpite.cesar.assembler import assemble
from palpite.cesar.image import write_image
from tests.cesar.debugger_samples import APPLICATION

APPLICATION_IMAGE = write_image(assemble(APPLICATION.encode()).memory)


class DebuggerPage:
    def __init__(self, page, address="/cesar/debug"):
        self.page = page
        self.status, self.display = page.locator("#status"), page.locator("#readout")
        self.current = page.locator(".current:visible")
        self.source = page.locator("#source")
        page.goto(address)
        expect(self.status).to_contain_text("Ready")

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

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def download(self, extension):
        with self.page.expect_download() as download:
            self.page.get_by_label(f"Download the .{extension}").click()
        return Path(download.value.path()).read_bytes()


def upload(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}
