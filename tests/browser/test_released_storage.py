"""What a release kept in a browser still opens."""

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
    "choices:/hardword": {"kind": "hardword", "length": 5, "topic": "animals", "hard": True},
}


def test_the_project_and_the_choices(page):
    page.goto("/")
    for key, value in STORED.items():
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)])
    page.goto("/hardword")
    expect(page.locator("[name=topic]")).to_have_value("animals")
    expect(page.get_by_label("Hard mode").first).to_be_checked()
    page.goto("/cesar/debug")
    expect(page.locator(".cm-line")).to_have_text(PROJECT["source"].split("\n"))
    expect(page.locator("#points .chip")).to_have_count(2)
    expect(page.locator("[name=official]")).to_be_checked()
    page.click("#new")
    page.get_by_role("button", name="Cancel").click()
    assert json.loads(page.evaluate("localStorage['palpite.workbench:']")) == PROJECT

    # The warnings that it did not have are on, until they are switched off.
    page.get_by_role("button", name="Warnings").click()
    checked = page.locator("[name=mistakes]:checked")
    values = "boxes => boxes.map((box) => box.value)"
    newer = ["unbalanced", "unset", "bad_read", "reentry", "loop"]
    assert checked.evaluate_all(values) == ["stack", "keyboard", "register", *newer]
    page.get_by_label("A handler changes a register").uncheck()
    page.reload()
    expect(page.locator(".cm-line")).to_have_text(PROJECT["source"].split("\n"))
    assert checked.evaluate_all(values) == ["stack", "keyboard", *newer]


def test_the_debuggers_earlier_versions(page):
    version = {"name": "soma.ced", "source": "HLT ; olá", "isUtf8": True, "isDraft": False}
    page.goto("/")
    page.evaluate(
        "(text) => localStorage.setItem('palpite.workbench-versions', text)",
        json.dumps([{**version, "at": 1_800_010_000_000}]),
    )
    page.goto("/cesar/debug")
    expect(page.locator("#status")).to_contain_text("Ready")
    page.click("#show-versions")
    page.locator("#version-list button", has_text="1/15/27").click()
    expect(page.locator("#source")).to_have_text("HLT ; olá")
    expect(page.locator("#show-source")).to_have_text("soma.ced")
