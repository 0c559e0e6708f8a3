"""The library and the editor of word lists."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.editor import Editor
from tests.browser.mishaps import double_tap, go_back, lost_reply, second_tab, slow_network

pytestmark = pytest.mark.slow


@pytest.fixture
def editor(page):
    return Editor(page).visit()


def test_swapped_columns_outlive_playing_and_back(editor, page):
    editor.add("felino;gato", "roedor;rato")
    editor.give_role(2, "Word")
    editor.unfold().press("Play Forca")
    expect(page.locator("#hint")).to_contain_text("o")
    go_back(page)
    editor.shows_words("gato", "rato")
    editor.unfold().press("Play Hardword")
    expect(editor.draft.locator(".tile")).to_have_count(4)
    assert editor.kept() == [[("gato", "felino"), ("rato", "roedor")]]


def test_a_separator_is_for_its_own_table_alone(editor, page):
    editor.add("gato#mia", "rato")
    page.get_by_text("Header and separator").click()
    page.get_by_label("Separator, if").fill("#")
    page.keyboard.press("Enter")
    editor.shows_words("gato", "rato")
    editor.upload("pato;é o #1\nsapo;pula")
    editor.shows_words("gato", "rato", "pato", "sapo")
    editor.save()
    assert editor.kept() == [
        [("gato", "mia"), ("rato", None), ("pato", "é o #1"), ("sapo", "pula")]
    ]


def test_pasted_words_stay_as_they_are_when_a_topic_is_added(editor, page):
    editor.add("gato - mia", "rato - rói").unfold()
    page.locator("#list-stock").select_option(label="Networks")
    double_tap(page.locator("#add-stock"))
    expect(editor.words).to_have_count(12)
    editor.save()
    assert editor.kept()[0][:2] == [("gato", "mia"), ("rato", "rói")]


def test_any_column_can_be_chosen_and_any_first_row_be_a_header(editor, page):
    editor.add("País\tMoeda\tCapital", "Peru\tsol\tLima", "Chile\tpeso\tSantiago")
    page.get_by_text("Header and separator").click()
    page.get_by_label("The first row names").check()
    page.get_by_role("combobox", name="Capital").select_option(label="Word")
    page.get_by_role("combobox", name="País").select_option(label="Hint")
    editor.save()
    assert editor.kept() == [[("Lima", "Peru"), ("Santiago", "Chile")]]


def test_rows_are_marked_corrected_and_removed(editor, page):
    editor.add("palavra;dica", "gato;o gato mia", "GATO;felino", "Wi-Fi;rede", "x;curta")
    expect(editor.notes.nth(3)).to_contain_text("Cannot be played")
    expect(editor.notes.nth(2)).to_be_empty()
    page.get_by_role("radio", name="Hardword").check()
    expect(editor.notes).to_contain_text(
        ["gives the word away", "already in the list", "takes no digits or signs"]
    )
    page.get_by_role("radio", name="Forca").check()
    editor.press("Save")
    editor.press("Show them")
    editor.shows_words("gato", "GATO", "x")
    editor.cell("Hint, row 1").fill("mia")
    editor.cell("Word, row 4").fill("xale")
    editor.press("Remove row 1")
    editor.press("Remove row 2")
    editor.press("Bring row 1 back")
    expect(page.locator("#list-summary")).to_have_text("Words: 3.")
    editor.save()
    assert editor.kept() == [[("gato", "mia"), ("Wi-Fi", "rede"), ("xale", "curta")]]


def test_other_forms_are_shown_and_a_word_may_be_kept_whole(editor, page):
    editor.add("palavra;dica", "color / colour;cor", "cliente/servidor;modelo")
    expect(editor.notes.first).to_contain_text("Played as “color”. Also accepted: colour.")
    editor.notes.last.get_by_role("button", name="Keep it whole").click()
    editor.save()
    page.reload()
    editor.shows_words("color", "cliente/servidor")
    expect(editor.cell("Also accepted, row 1")).to_have_value("colour")


def test_a_list_is_made_by_keyboard_alone(editor, page):
    page.get_by_role("button", name="Type in an empty table").press("Enter")
    for word, hint in (("gato", "mia\n"), ("rato", "rói")):
        page.keyboard.type(word)
        page.keyboard.press("Tab")
        page.keyboard.type(hint)
    page.keyboard.press("ArrowUp")
    expect(editor.cell("Hint, row 1")).to_be_focused()
    page.get_by_label("List’s name").press("Enter")
    expect(page.locator("#save-state")).to_have_text("Saved.")
    assert editor.kept() == [[("gato", "mia"), ("rato", "rói")]]


def test_a_game_that_no_word_fits_is_refused_before_anything_is_saved(editor, page):
    editor.add("gato;mia").save()
    editor.cell("Word, row 1").fill("Wi-Fi")
    editor.unfold().press("Play Hardword")
    expect(page.locator("#save-problem")).to_contain_text("No word in this list fits Hardword.")
    editor.unfold().press("Play Forca")
    editor.press("Cancel")
    assert editor.kept() == [[("gato", "mia")]]


def test_a_file_that_changes_on_disk_is_not_read_again(editor, page, tmp_path):
    file = tmp_path / "lista.txt"
    file.write_text("gato;mia\nrato;corre")
    page.get_by_label("choose a file").set_input_files(file)
    editor.shows_words("gato", "rato")
    file.write_text("pato;nada\nsapo;pula muito")
    editor.save()
    page.get_by_label("choose a file").set_input_files(file)
    editor.shows_words("gato", "rato", "pato", "sapo")


def test_a_save_whose_reply_is_lost_happens_once(editor, page):
    editor.add("gato;mia")
    for address, hint in (("**/api/v1/lists", "mia"), (re.compile(r"/lists/.{16}$"), "dorme")):
        editor.cell("Hint, row 1").fill(hint)
        with lost_reply(page, address):
            double_tap(page.get_by_role("button", name="Save", exact=True))
            expect(page.locator("#save-state")).to_have_text("Saved.")
        assert editor.kept() == [[("gato", hint)]]


def test_another_tabs_change_is_not_saved_over(editor, page):
    editor.add("gato;mia").save()
    other = Editor(second_tab(page))
    other.cell("Hint, row 1").fill("dorme")
    other.save()
    editor.cell("Hint, row 1").fill("caça")
    editor.press("Save")
    editor.press("Save as new")
    expect(page.get_by_label("List’s name")).to_have_value("gato (copy)")
    assert editor.kept() == [[("gato", "caça")], [("gato", "dorme")]]


def test_unsaved_work_outlives_a_reload_and_a_switch_of_language(editor, page):
    editor.add("gato;mia").unfold()
    editor.cell("Word, row 1").fill("gata")
    page.get_by_label("Paste one word").fill("rato;r")
    page.reload()
    editor.follow("Português")
    expect(page.get_by_text("Palavras: 1")).to_be_visible()
    editor.shows_words("gata")
    expect(page.locator("#list-text")).to_have_value("rato;r")


def test_only_leaving_that_may_lose_unsaved_work_asks_first(editor, page):
    editor.add("gato;mia")
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    editor.follow("Português")
    editor.follow("English")
    editor.words.click()  # A browser asks only on a page that has been used.
    with page.expect_event("dialog"):
        page.close(run_before_unload=True)
    editor.save()
    with page.expect_event("close"):
        page.close(run_before_unload=True)
    assert asked == ["beforeunload"]


def test_a_list_is_copied_shared_downloaded_and_deleted(editor, page, new_page):
    page.get_by_label("List’s name").fill("<b>Bichos</b>")
    editor.add("gato;mia").save()
    [saved] = page.request.get("/api/v1/lists").json()
    colleague = Editor(new_page())
    for _one_copy_however_often in range(2):
        colleague.visit(saved["share_url"]).unfold().press("Play Forca")
        expect(colleague.word).to_be_visible()
    with page.expect_download() as download:
        editor.press("Download WORD;hint text")
    assert download.value.path().read_text() == "1\nGATO;mia\n"
    editor.press("Make a copy")
    expect(page.locator("#save-state")).to_have_text("Not saved yet.")
    editor.save()
    editor.follow("All my lists")
    expect(page.locator(".library b")).to_have_text(["<b>Bichos</b> (copy)", "<b>Bichos</b>"])
    editor.follow("Bichos")
    editor.press("Delete the list")
    editor.press("Delete")
    expect(page.locator(".library b")).to_have_text(["<b>Bichos</b> (copy)"])
    assert colleague.kept() == [[("gato", "mia")]]


def test_a_room_is_made_from_a_list_and_used_again_unswapped(editor, page):
    words = ["unidade central de processamento", "memória de acesso aleatório"]
    entries = [
        {"word": word, "hint": hint} for word, hint in zip(words, ["CPU", "RAM"], strict=True)
    ]
    kept = page.request.post("/api/v1/lists", data={"name": "Siglas", "entries": entries}).json()
    editor.visit(f"/list#edit/{kept['id']}").press("Create the room")
    page.wait_for_url("**/projetor")
    editor.visit("/sala").follow("Use again")
    editor.shows_words(*words)


def test_a_long_list_is_shown_a_part_at_a_time_and_searched(editor, page):
    words = [f"a{one}{other}" for one in "bcdfghjklmnpqrst" for other in "aeiouãé"]
    editor.add(*(f"{word};o de número {number}" for number, word in enumerate(words)))
    expect(editor.words).to_have_count(30)
    editor.press("Show more rows (82 left)")
    expect(editor.words).to_have_count(112)
    page.get_by_label("Find a row").fill("ATE")
    editor.shows_words("ate", "até")


def test_what_is_typed_during_a_slow_save_stays_as_unsaved_work(editor, page):
    editor.add("rato;rói")
    with slow_network(page, "**/api/v1/lists") as waiting:
        editor.press("Save")
        while not waiting:
            page.wait_for_timeout(20)
        editor.cell("Hint, row 1").fill("rói a roupa")
    page.wait_for_url("**#edit/*")
    expect(page.locator("#save-state")).to_have_text("Not saved yet.")
    editor.save()
    assert editor.kept() == [[("rato", "rói a roupa")]]


def test_what_is_typed_while_a_save_waits_for_its_rows_is_saved_too(editor, page):
    editor.add("rato;rói").save()
    with slow_network(page, "**/lists/verdicts"):
        editor.cell("Word, row 1").fill("ratos")
        editor.press("Save")
        editor.cell("Hint, row 1").fill("roem")
    expect(page.locator("#save-state")).to_have_text("Saved.")
    assert editor.kept() == [[("ratos", "roem")]]


def test_a_slow_save_does_not_land_in_another_list(editor, page):
    editor.add("gato;mia").save()
    other = page.url
    editor.cell("Hint, row 1").fill("mia alto")
    editor.visit().add("rato;rói")
    with slow_network(page, "**/lists/verdicts"):
        editor.cell("Word, row 1").fill("ratos")
        editor.press("Save")
        editor.visit(other).shows_words("gato")
    expect(page.locator("#open-list [aria-busy]")).to_have_count(0)
    assert editor.kept() == [[("gato", "mia")]]
    expect(editor.cell("Hint, row 1")).to_have_value("mia alto")


def test_what_is_typed_during_a_slow_save_outlives_opening_another_list(editor, page):
    editor.add("gato;mia").save()
    other = page.url
    editor.visit().add("rato;rói")
    new = page.url
    with slow_network(page, "**/api/v1/lists"):
        with page.expect_request("**/api/v1/lists"):
            editor.press("Save")
        editor.cell("Hint, row 1").fill("rói muito")
        editor.visit(other).shows_words("gato")
    expect(page.locator("#open-list [aria-busy]")).to_have_count(0)
    editor.visit(new).shows_words("rato")
    expect(editor.cell("Hint, row 1")).to_have_value("rói muito")


def test_a_save_does_not_fetch_the_list_again_over_what_is_typed_next(editor, page):
    editor.add("rato;rói")
    fetched = []
    page.on("request", lambda request: request.method == "GET" and fetched.append(request.url))
    editor.save()
    assert [url for url in fetched if "/api/v1/lists/" in url] == []


def test_a_slow_upload_does_not_land_in_another_list(editor, page):
    editor.add("gato;mia").save()
    saved = page.url
    editor.visit()
    with slow_network(page, "**/lists/table*"):
        editor.upload("pato;nada")
        editor.visit(saved).shows_words("gato")
    editor.save()
    assert editor.kept() == [[("gato", "mia")]]


def test_cells_pasted_into_a_table_become_rows(editor, page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    editor.press("Type in an empty table")
    page.evaluate("navigator.clipboard.writeText('dog\\tcão\\ncat\\tgato\\n')")
    page.keyboard.press("Control+V")
    editor.shows_words("", "dog", "cat")
    editor.save()
    assert editor.kept() == [[("dog", "cão"), ("cat", "gato")]]


def test_forms_typed_into_a_saved_word_are_read_and_do_not_follow_a_swap(editor, page):
    editor.add("color;cor").save()
    editor.cell("Word, row 1").fill("color / colour")
    editor.save()
    expect(editor.cell("Also accepted, row 1")).to_have_value("colour")
    editor.give_role(2, "Word")
    editor.save()
    [saved] = page.request.get("/api/v1/me/export").json()["lists"]
    assert saved["entries"][0]["also"] == []


def test_a_form_with_a_comma_outlives_other_edits_and_swapping_back(editor, page):
    editor.add("word;hint", "No, thanks / No, thank you;não", "(to) run;")
    editor.save()
    editor.cell("Hint, row 2").fill("correr")
    editor.give_role(2, "Word")
    expect(page.get_by_text("will not be saved")).to_be_visible()
    editor.give_role(1, "Word")
    editor.save()
    [saved] = page.request.get("/api/v1/me/export").json()["lists"]
    forms = {entry["word"]: entry["also"] for entry in saved["entries"]}
    assert forms == {"No, thanks": ["No, thank you"], "run": ["to run"]}


def test_a_draft_of_an_earlier_version_is_only_offered(editor, page):
    editor.add("gato;mia").save()
    edit, copy = page.url, page.url.replace("#edit", "#copy")
    editor.visit(copy).cell("Hint, row 1").fill("rascunho")
    editor.visit(edit)
    expect(page.locator("#save-state")).to_have_text("Saved.")
    editor.cell("Word, row 1").fill("gata")
    editor.save()
    editor.visit(copy)
    expect(page.get_by_text("an earlier version")).to_be_visible()
    editor.shows_words("gata")
    editor.press("Show that version")
    expect(editor.cell("Hint, row 1")).to_have_value("rascunho")


def test_a_list_that_another_tab_corrected_is_not_used_as_it_was(editor, page):
    editor.add("gato;mia").save()
    other = Editor(second_tab(page))
    other.cell("Word, row 1").fill("gata")
    other.save()
    editor.press("Play on the projector")
    expect(page.locator("#project")).to_contain_text("changed in another tab")
    editor.shows_words("gata")


def test_a_pasted_column_fills_down_and_asks_before_it_replaces(editor, page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    editor.add("gato", "rato")
    for hints in ("mia\nrói\n", "um bicho\nque mia"):
        page.evaluate("(hints) => navigator.clipboard.writeText(hints)", hints)
        editor.cell("Hint, row 1").select_text()
        page.keyboard.press("Control+V")
        expect(editor.cell("Hint, row 2")).to_have_value("rói")
    editor.press("Paste it all in this cell")
    editor.save()
    assert editor.kept() == [[("gato", "um bicho que mia"), ("rato", "rói")]]


def test_down_goes_on_past_the_rows_shown_and_saving_keeps_the_place(editor, page):
    words = [f"a{one}{other}" for one in "bcdfghjklmnpqrst" for other in "aeiouãé"]
    editor.add(*(f"{word};o de número {number}" for number, word in enumerate(words)))
    editor.cell("Hint, row 30").press("ArrowDown")
    expect(editor.cell("Hint, row 31")).to_be_focused()
    editor.cell("Hint, row 100").fill("outra")
    editor.save()
    expect(editor.cell("Hint, row 100")).to_be_in_viewport()


def test_the_shape_is_the_teachers_to_say_and_a_skipped_row_comes_back(editor, page):
    editor.add("# tag", "gato", "mia", "rato", "rói")
    editor.press("Bring it back")
    editor.shows_words("# tag", "gato", "mia", "rato", "rói")
    page.get_by_label("Shape of the list").select_option("stacked")
    editor.press("Cancel")
    expect(page.get_by_label("Shape of the list")).to_have_value("rows")
    page.get_by_label("Shape of the list").select_option("stacked")
    page.locator("#confirm-read-again [value=yes]").click()
    editor.shows_words("gato", "rato")
    editor.save()
    editor.follow("All my lists")
    editor.follow("New list")
    expect(page.locator("#own-stock option")).to_have_text(["gato, rato"])
