"""Writing a source in the debugger."""

import pytest
from playwright.sync_api import expect

from palpite.cesar.assembler.hints import OPERATIONS
from tests.browser.debugger import DebuggerPage
from tests.browser.pages import DESKTOP

pytestmark = pytest.mark.slow

SOURCE = "START: CLR R0\nINC R0\nBR START"


@pytest.fixture
def editing(new_page):
    """On the server alone, with the cursor at the start of `SOURCE`."""
    debugger = DebuggerPage(new_page(viewport=DESKTOP))
    debugger.open("a.ced", SOURCE.encode())
    expect(debugger.current).to_contain_text("START")
    debugger.source.press("Control+Home")
    return debugger


def tool(debugger, name):
    debugger.page.locator("#editor").get_by_role("button", name=name, exact=True).click()


def test_the_editors_styles_pass_the_policy_and_no_other_styles_do(debugger, browser):
    expect(debugger.page.locator(".cm-scroller")).to_have_css("display", "flex")
    with browser.new_context() as context:  # One in which a blocked style is no fault.
        page = context.new_page()
        page.goto(debugger.page.url)
        page.evaluate("document.body.insertAdjacentHTML('beforeend', '<style>*{order:7}</style>')")
        expect(page.locator("main")).to_have_css("order", "0")


def test_tab_indents_a_block_and_escape_lets_it_leave(editing):
    editing.press("ArrowDown", "Shift+Control+End", "Tab")
    editing.expect_source("START: CLR R0\n\tINC R0\n\tBR START")
    editing.press("Shift+Tab")
    editing.expect_source(SOURCE)
    editing.press("Escape", "Tab")
    expect(editing.source).not_to_be_focused()
    editing.press("Shift+Tab")
    expect(editing.source).to_be_focused()
    editing.press("Tab")  # Whoever only passes through is not caught.
    expect(editing.source).not_to_be_focused()
    editing.expect_source(SOURCE)


def test_enter_lines_up_with_the_instruction_above(editing):
    editing.press("End", "Enter", "x", "Tab")
    editing.expect_source("START: CLR R0\n       x\t\nINC R0\nBR START")


def test_undo_belongs_to_the_open_file_and_not_to_the_machines_keyboard(editing):
    editing.press("Space")
    keyboard = editing.page.get_by_label("The machine’s keyboard")
    keyboard.press_sequentially("ab")
    editing.press("Control+z", "Control+z", "Control+y")
    editing.expect_source(f" {SOURCE}")
    editing.source.press("Control+z")
    editing.expect_source(SOURCE)
    expect(keyboard).to_be_empty()
    tool(editing, "Redo")
    editing.expect_source(f" {SOURCE}")

    editing.download("ced")
    editing.open("b.ced", b"HLT")
    editing.source.press("Control+z")
    editing.press("Control+End", "!")
    expect(editing.source).to_contain_text("HLT!")
    expect(editing.source.locator(".cm-line")).to_have_count(1)


def test_replacing_and_commenting_keep_a_breakpoint_on_its_line(editing):
    editing.press("ArrowDown", "Control+B")  # A capital, as with Caps Lock.
    tool(editing, "Find and replace")
    editing.page.keyboard.type("inc")
    editing.page.get_by_label("Replace with").press_sequentially("DEC")
    tool(editing, "Replace all")
    editing.source.press("Control+a")
    editing.press("Control+/")
    editing.expect_source("; START: CLR R0\n; DEC R0\n; BR START")
    tool(editing, "Comment")
    editing.expect_source(SOURCE.replace("INC", "DEC"))
    editing.expect_points("Line 2")


def test_breakpoints_and_addresses_follow_typing_moving_and_pasting_over(editing):
    editing.click_line_number(2)
    editing.source.press("Control+Home")
    editing.page.keyboard.type("NOP\n")
    editing.expect_points("Line 3")
    addresses = editing.page.locator(".addresses .cm-gutterElement")
    expect(addresses).to_have_text(["0000", "0001", "0003", "0005"])
    editing.press("Alt+ArrowDown")
    editing.expect_points("Line 2")
    editing.write(f"; One\n; Two\n{SOURCE}")
    expect(editing.page.locator(".cm-lineNumbers .break")).to_have_text("4")
    editing.press("ArrowUp", "Control+Shift+k")
    editing.expect_points()


def test_mnemonics_and_labels_are_offered_but_never_chosen_unasked(editing):
    options = editing.page.get_by_label("Completions").get_by_role("option")
    editing.press("Control+End", "Enter")
    tool(editing, "Complete")
    expect(options).to_have_text(sorted(OPERATIONS)[:8])
    editing.page.keyboard.type("JMP sta")
    expect(options).to_have_text(["START"])
    editing.page.keyboard.type("\nJMP sta")
    expect(options).to_have_text(["START"])
    editing.page.wait_for_timeout(100)  # CodeMirror ignores keys just after a list opens.
    editing.press("ArrowDown", "Enter")
    assert editing.download("ced").endswith(b"JMP sta\r\nJMP START")


def test_going_to_a_line_and_to_a_definition(editing):
    editing.open("b.ced", b"JMP far\n" + b"NOP\n" * 300 + b"FAR: HLT")
    editing.source.press("Control+Home")
    editing.press("F12")
    expect(editing.status).to_contain_text("a name that this source defines")
    editing.press("End", "F12")
    expect(editing.source.get_by_text("FAR:")).to_be_in_viewport(ratio=1)
    editing.press("Control+g")
    editing.page.keyboard.type("150\n")
    expect(editing.source).to_be_focused()
    editing.press("Control+b")
    expect(editing.page.locator(".cm-lineNumbers .break")).to_be_in_viewport(ratio=1)
    expect(editing.page.locator(".cm-announced")).to_have_text("Breakpoint set on line 150.")
    with editing.page.expect_download():
        editing.press("Control+S")


def test_the_editor_speaks_portuguese(new_page):
    page = new_page(viewport=DESKTOP, locale="pt-BR")
    DebuggerPage(page, status="Pronto").press("Control+f")
    expect(page.get_by_placeholder("Buscar")).to_be_focused()
    expect(page.get_by_role("button", name="Substituir todas")).to_be_visible()


@pytest.mark.parametrize(
    "keys",
    [
        ("Control+a", "Delete"),
        ("ArrowDown", "End", *["Backspace"] * 7),
        ("ArrowDown", "Control+Shift+k"),
        ("End", "Shift+Control+End", "Backspace", "Backspace"),
    ],
)
def test_undo_brings_back_the_breakpoint_of_a_deleted_line(editing, keys):
    editing.press("ArrowDown", "Control+b", "Control+Home")
    editing.expect_points("Line 2")
    editing.press(*keys)
    expect(editing.page.locator("#points")).not_to_contain_text("Line 2")
    editing.press(*["Control+z"] * len(keys))  # Slow keys are undone one by one.
    editing.expect_source(SOURCE)
    editing.expect_points("Line 2")
    editing.press("Control+y", "Control+z")
    editing.expect_points("Line 2")


def test_go_to_line_opens_from_the_search_field_too(editing):
    editing.press("Control+f", "Control+g")
    expect(editing.page.get_by_role("textbox", name="Go to line")).to_be_focused()
