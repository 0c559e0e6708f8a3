"""What the first release kept in a browser still opens."""

import json

from playwright.sync_api import expect

PROJECT = {
    "name": "soma.ced",
    "source": "\tORG 0\n\tINC R0\n\tHLT\n",
    "image": "",
    "edited": True,
    "overlays": [],
    "lines": [3],
    "addresses": [],
    "watched": ["h0100"],
    "radix": 10,
    "options": {"speed": 360, "official": True, "mistakes": ["stack"]},
}
STORED = {
    "palpite.workbench:": PROJECT,
    "rooms": {"CDFHJK": {"title": "7º B", "link": "/sala/CDFHJK/professor#token"}},
    "choices:/hardword": {"kind": "hardword", "length": 5, "topic": "animals", "hard": True},
}


def test_the_project_the_rooms_and_the_choices(page):
    page.goto("/")
    for key, value in STORED.items():
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)])
    page.goto("/sala")
    link = page.get_by_role("link", name="CDFHJK 7º B")
    expect(link).to_have_attribute("href", "/sala/CDFHJK/professor#token")
    page.goto("/hardword")
    expect(page.locator("[name=topic]")).to_have_value("animals")
    expect(page.get_by_label("Hard mode")).to_be_checked()
    page.goto("/cesar/debug")
    expect(page.locator("#source")).to_have_value(PROJECT["source"])
    expect(page.locator("#points .chip")).to_have_count(2)
    expect(page.locator("[name=official]")).to_be_checked()
    page.click("#new")
    page.get_by_role("button", name="Cancel").click()
    assert json.loads(page.evaluate("localStorage['palpite.workbench:']")) == PROJECT
