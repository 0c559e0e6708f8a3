import pytest
from playwright.sync_api import expect

from palpite.cesar import forca
from palpite.cesar.assembler import assemble
from palpite.cesar.image import OTHER_MACHINES, read_image, write_image
from palpite.errors import BadInput
from tests.browser.accessibility import assert_accessible
from tests.browser.debugger import APPLICATION_IMAGE, DebuggerPage, upload
from tests.browser.pages import DESKTOP, PHONE
from tests.cesar.debugger_samples import KERNEL
from tests.support import Server

ON_THE_SITE_TOO = pytest.mark.parametrize(
    "debugger_address", ["server", pytest.param("site", marks=pytest.mark.slow)], indirect=True
)


@ON_THE_SITE_TOO
def test_forca_stops_at_a_breakpoint_and_steps_both_ways(debugger):
    debugger.find("revela", "Break")
    debugger.press("F9")
    debugger.page.keyboard.type("pilha\n1a")
    expect(debugger.current).to_contain_text("REVELA:")
    expect(debugger.page.locator("[data-register='0']")).to_contain_text("0041 65 'A'")
    debugger.press("F8")
    expect(debugger.page.locator(".registers .changed span")).to_have_text(["R1", "R7·PC"])
    debugger.press("Shift+F8")
    expect(debugger.current).to_contain_text("REVELA:")
    debugger.press("F9")
    expect(debugger.display).to_contain_text("****A")


@pytest.mark.slow
@ON_THE_SITE_TOO
def test_a_key_is_followed_from_an_overlaid_application_into_the_handler(debugger):
    debugger.open("kernel.ced", KERNEL.encode())
    debugger.overlay()
    debugger.press(*["F8"] * 6)
    expect(debugger.current).to_contain_text("JSR R7,GETKEY")
    debugger.page.get_by_label("The machine’s keyboard").press("x")
    expect(debugger.status).to_contain_text("An interrupt is due")
    debugger.press("F8")
    expect(debugger.current).to_contain_text("ISR:")
    debugger.find("visor", "Watch")
    debugger.press("F9")
    expect(debugger.status).to_contain_text("A write to VISOR.")
    expect(debugger.display).to_have_text("x")


@pytest.mark.slow
def test_editing_shows_errors_moves_breakpoints_and_outlives_a_reload(debugger):
    page = debugger.page
    debugger.open("a.ced", b"INC R0\nINC R1\nHLT\n")
    debugger.click_line_number(2)
    debugger.source.press("Control+Home")
    page.keyboard.type("JMP FIM ; ação\n")
    expect(page.locator("#editor .has-error")).to_contain_text("FIM is not defined")
    page.reload()
    page.get_by_role("button", name="Line 1 FIM is not defined").click()
    page.keyboard.type("4 ;")
    debugger.press("F9")
    expect(debugger.current).to_contain_text("INC R1")
    assert debugger.download("ced") == b"JMP 4 ;FIM ; a\xe7\xe3o\r\nINC R0\r\nINC R1\r\nHLT\r\n"


@pytest.mark.slow
@ON_THE_SITE_TOO
def test_the_downloads_are_the_files_of_the_official_tools_and_an_image_runs(debugger):
    assert debugger.download("ced") == forca.source()
    debugger.open("forca.mem", image := debugger.download("mem"))
    assert image == write_image(forca.memory())
    expect(debugger.current).to_contain_text("CLR INTE")
    debugger.press("F9")
    expect(debugger.display).to_have_text("CADASTRAR PALAVRA")


@pytest.mark.slow
def test_a_value_is_changed_by_hand_and_shown_in_either_radix(debugger):
    register = debugger.page.locator("[data-register='3']")
    register.click()
    debugger.page.keyboard.type("h10000\n")
    expect(debugger.page.locator("#change .problem")).to_contain_text("a number that fits")
    debugger.page.fill("#change input", "-10")
    expect(debugger.page.locator("#reading")).to_have_text("= -16 = hFFF0")
    debugger.page.clock.set_fixed_time(0)  # So that the second Enter is never too late.
    debugger.press("Enter", "Enter")
    expect(register.locator("b")).to_have_text("FFF0")
    expect(debugger.page.locator("#value")).to_be_hidden()
    debugger.page.get_by_role("button", name="Dec").click()
    expect(register.locator("b")).to_have_text("65520")


@pytest.mark.slow
def test_an_unset_register_and_then_an_endless_loop_pause_the_run(debugger):
    debugger.open("a.ced", b"INC R0\nL: TST R0\nBNE L")
    expect(debugger.status).to_contain_text("Ready")
    debugger.press("F9")
    expect(debugger.status).to_have_text("This reads R0 before anything sets it.Done by: Line 1")
    debugger.press("F9")
    expect(debugger.status).to_contain_text("The program loops at lines 2 and 3.")


@pytest.mark.slow
def test_the_official_mode_loses_keys_and_a_mistake_points_at_its_line(debugger):
    debugger.page.get_by_label("Official mode").check()
    debugger.page.get_by_label("The machine’s keyboard").press("x")
    expect(debugger.page.locator("#lost")).to_have_text("Keys lost: 1")
    debugger.open("a.ced", b"S: NOP\nCLR S\nHLT")
    debugger.press("F9")
    expect(debugger.status).to_have_text("This wrote into code, at S.Done by: Line 2")


@pytest.mark.slow
def test_a_small_program_keeps_its_source_in_sight_and_shows_its_data(new_page):
    debugger = DebuggerPage(page := new_page(viewport=DESKTOP))
    page.click("#new")
    expect(debugger.current).to_contain_text("MOV #hFF80")
    debugger.press("F9")
    expect(debugger.status).to_have_text("Halted.")
    expect(page.locator("#editor .current")).to_contain_text("HLT")
    expect(debugger.source).to_be_visible()

    data = "A: DAW 70,85,90\nB: DAW 50,0,40\nD: DAW [2]\nT: DAB 'Oi',0"
    debugger.write(f"MOV #h8000,R6\nMOV #'X',D\nMOV #7,-(R6)\nORG 99\n{data}")
    debugger.press("F9")
    expect(debugger.status).to_contain_text("nothing was assembled")
    expect(page.locator("#editor .culprit")).to_be_visible()
    expect(page.locator("#stack [data-size]")).to_have_text(["7FFE00077"])
    expect(page.locator("#variables [data-size]")).to_have_text(
        ["A0046 0055 005A", "B0032 0000 0028", "D0058 0000'X'", "T'Oi' 00"]
    )


@pytest.mark.slow
def test_an_overlay_warns_of_what_it_erases_and_goes_with_its_program(new_page):
    debugger = DebuggerPage(page := new_page(viewport=DESKTOP))
    source = b"HLT\nORG h8000\nMINE: DW 7"
    # The page and Python agree on the shortest image.
    cut_short, shortest = APPLICATION_IMAGE[:-2], APPLICATION_IMAGE[:-1]
    with pytest.raises(BadInput) as refusal:
        read_image(cut_short)
    debugger.offer_overlay(cut_short)
    expect(page.locator("#overlay .problem")).to_have_text(str(refusal.value))
    debugger.press("Escape")
    page.set_input_files("#chosen-file", upload("cut.mem", cut_short))
    expect(debugger.status).to_have_text(str(refusal.value))
    page.set_input_files("#chosen-file", upload("task.pdf", b"%PDF" + bytes(range(256)) * 9))
    expect(debugger.status).to_contain_text("not a Cesar program")
    for header, machine in OTHER_MACHINES.items():
        page.set_input_files("#chosen-file", upload("other.mem", header + bytes(512)))
        expect(debugger.status).to_contain_text(f"a memory image for {machine}")
    expect(page.locator("#show-source")).to_have_text("forca.ced")

    debugger.open("a.ced", source)
    debugger.overlay(shortest)
    expect(page.locator("#problems")).to_contain_text("Line 3 The overlay app.mem erases 2 bytes")
    debugger.open("a.ced", source)
    expect(page.locator("#show-listing")).to_be_hidden()
    assert debugger.download("mem") == write_image(assemble(source).memory)
    for button in ("#new", "#example"):
        debugger.overlay()
        page.click(button)
        expect(page.locator("#overlay-count")).to_be_empty()


@pytest.mark.slow
def test_accents_assemble_as_the_command_does_and_pasted_characters_are_named(new_page):
    debugger = DebuggerPage(page := new_page(viewport=DESKTOP))
    source, problems = "HLT\r\nDAW 'Olá'", page.locator("#problems")
    assembly = assemble(source.encode())
    debugger.open("a.ced", source.encode())
    page.reload()
    expect(problems).to_contain_text(str(assembly.warnings[0].message))
    assert debugger.download("mem") == write_image(assembly.memory)
    page.get_by_role("button", name="Convert it").click()
    expect(problems).to_be_hidden()
    assert debugger.download("ced") == source.encode("cp1252")
    debugger.write("HLT\u200b")
    expect(problems).to_contain_text("Delete the invisible character U+200B")


@pytest.mark.slow
def test_no_tab_loses_anothers_work_and_a_version_brings_it_back(new_page):
    first = DebuggerPage(page := new_page(viewport=DESKTOP))
    second = DebuggerPage(page.context.new_page())
    second.write("INC R1\nHLT")
    expect(page.locator("#newer")).to_be_visible()
    page.get_by_role("button", name="Dec").click()
    page.reload()
    page.get_by_role("button", name="Open it here").click()
    first.expect_source("INC R1\nHLT")
    second.page.close()

    page.click("#new")
    page.get_by_role("button", name="Replace it").click()
    expect(page.locator("#show-source")).to_have_text("program.ced")
    page.reload()
    page.click("#show-versions")
    page.locator("#version-list button", has_text="INC R1").click()
    first.expect_source("INC R1\nHLT")

    page.evaluate("localStorage['palpite.workbench:/followed.ced'] = '{}'")
    page.click("#show-versions")
    page.click("#erase-versions")
    page.locator("#drop-versions [value=yes]").click()
    expect(page.locator("#no-versions")).to_be_visible()
    assert "followed.ced" not in page.evaluate("JSON.stringify(localStorage)")
    first.press("Escape")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full'); }; }")
    first.write("HLT")
    first.press("F9")
    expect(first.status).to_have_text("Halted.")
    expect(page.get_by_text("could not keep this work")).to_be_visible()
    with page.expect_event("dialog") as question:
        page.close(run_before_unload=True)
    question.value.dismiss()


@pytest.mark.slow
def test_the_first_session_of_the_manual_can_be_played_again(debugger):
    for _again in range(2):
        debugger.find("REVELA", "Break")
        debugger.press("F9")
        debugger.page.keyboard.type("pilha\n1a")
        expect(debugger.current).to_contain_text("REVELA:")
        debugger.find("OCULTAS", "Watch")
        debugger.press("F9")
        expect(debugger.status).to_contain_text("A write to OCULTAS")
        debugger.press("Shift+F8")
        expect(debugger.current).to_contain_text("OCULTAS")
        debugger.press("Shift+F9")
        expect(debugger.current).to_contain_text("REVELA:")
        debugger.page.click("#example")
        expect(debugger.status).to_contain_text("Ready")
        expect(debugger.page.locator("#points")).to_be_hidden()


@pytest.mark.slow
def test_break_and_watch_only_add_and_tell_of_a_point_that_cannot_fire(new_page):
    debugger = DebuggerPage(page := new_page(viewport=DESKTOP))
    debugger.open("a.ced", b"START: INC COUNT\nHLT\nCOUNT: DW 0")
    expect(debugger.current).to_contain_text("START")
    for _again in range(2):
        debugger.find("start", "Break")
        debugger.find("count", "Watch")
        debugger.expect_points("Line 1", "COUNT")
        expect(debugger.status).to_contain_text("Ready")
    for place, action, words in [
        ("count", "Break", "No instruction starts at COUNT"),
        ("start+1", "Break", "No instruction starts at h0001"),
        ("start", "Watch", "START is code"),
        ("tecdt", "Watch", "The keyboard writes TECDT"),
    ]:
        debugger.find(place, action)
        expect(debugger.status).to_contain_text(words)
    debugger.click_line_number(3)
    expect(debugger.status).to_contain_text("no instruction from line 3 on")
    expect(page.locator("#points .idle")).to_have_count(5)
    debugger.write("START: HLT")
    expect(page.get_by_title("The program has no COUNT")).to_be_visible()


@pytest.mark.slow
def test_a_watched_variable_comes_into_sight_and_the_next_operands_are_shown(new_page):
    debugger = DebuggerPage(page := new_page(viewport=DESKTOP))
    data = "".join(f"V{number}: DW {number}\n" for number in range(60))
    debugger.open("a.ced", f"MOV #V9,R1\nINC V50\nADD (R1)+,V1\nHLT\n{data}".encode())
    expect(debugger.current).to_contain_text("MOV #V9")
    variables = page.locator("#variables")
    for name in ("V50", "V1"):
        debugger.find(name, "Watch")
        expect(variables.get_by_text(name, exact=True)).to_be_in_viewport(ratio=1)
    debugger.press("F9")
    expect(variables.get_by_text("V50")).to_be_in_viewport(ratio=1)
    expect(page.locator("#operands span")).to_have_text(["(R1)+ → V9 = 0009 9", "V1 = 0001 1"])


@pytest.mark.slow
def test_the_program_is_loaded_again_after_the_server_restarts(new_page, tmp_path):
    with Server(tmp_path) as server:
        debugger = DebuggerPage(new_page(viewport=DESKTOP, base_url=server.url))
        server.kill()
        expect(debugger.page.get_by_text("No connection")).to_be_visible()
        expect(debugger.status).to_contain_text("The connection dropped")
        debugger.source.press(";")
        server.start()
        expect(debugger.page.get_by_text("No connection")).to_be_hidden()
        expect(debugger.status).to_contain_text("Ready")
        debugger.press("F9")
        expect(debugger.display).to_have_text("CADASTRAR PALAVRA")


@pytest.mark.slow
@pytest.mark.parametrize(("viewport", "theme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=str)
def test_it_fits_and_passes_axe(new_page, viewport, theme):
    debugger = DebuggerPage(page := new_page(viewport=viewport, color_scheme=theme))

    def check():
        size = page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
        assert size[0] <= viewport["width"]
        assert viewport is PHONE or size[1] <= viewport["height"]
        assert_accessible(page)

    debugger.open("kernel.ced", KERNEL.encode())
    debugger.overlay()
    debugger.find("h8004", "Break")
    debugger.find("ticks", "Watch")
    for stop in ("At a breakpoint", "A write to TICKS"):
        debugger.press("F9")
        expect(debugger.status).to_contain_text(stop)
        check()
    expect(page.locator("#operands")).not_to_be_empty()
    debugger.press("Control+f")
    debugger.write("MOV #1, R9 ; no such register")
    expect(debugger.status).to_contain_text("Fix the errors")
    check()
    page.keyboard.type("\nB")
    expect(page.get_by_role("listbox")).to_be_visible()
    check()
    for opener in (
        "data-opens=overlays",
        "data-opens=mistakes",
        "data-opens=help",
        "id=show-versions",
    ):
        page.click(f"[{opener}]")
        check()
        debugger.press("Escape")
