"""Making an activity, and playing it."""

from playwright.sync_api import expect

from palpite import i18n
from palpite.features.activities.activity import Activity
from palpite.features.activities.export import as_file
from palpite.features.activities.page import blank_page
from palpite.words.entry import make_entry
from palpite.words.languages import Languages

WORDS = {"mia": "gato", "late": "cão", "sem fio": "Wi-Fi"}
LETTERS = {"gato": "gato", "cão": "cao", "Wi-Fi": "wif"}


def activity_of(words=WORDS, **options):
    entries = [make_entry(word, hint) for hint, word in words.items()]
    return Activity(
        **{"title": "Bichos", "entries": entries, "languages": Languages("pt", "pt"), **options}
    )


def file_of(activity, form="html"):
    with i18n.speaking("en"):
        return as_file(activity, form, blank_page())


def saved(activity, folder, form="html"):
    path = folder / f"atividade de ciências ({form}).html"
    path.write_bytes(file_of(activity, form))
    return path.as_uri()


class Student:
    """Plays by keyboard alone. `frame` is where the activity is, if that is not the page."""

    def __init__(self, page, frame=None):
        self.keys, self.find = page.keyboard, (frame or page).locator

    def secret(self):
        expect(self.find("#controls")).to_be_visible()
        return WORDS[self.find("#hint").text_content()]

    def finish_word(self, wins=True):
        word = self.secret()
        if self.find("#boards").count():
            for guess in [LETTERS[word]] if wins else [letter * 4 for letter in "bdhjkm"]:
                self.keys.type(f"{guess}\n")
        else:
            self.keys.type(LETTERS[word] if wins else "bdhjkm")
        expect(self.find("#ending")).to_be_focused()
        return word

    def play(self, *wins):
        words = []
        for each in wins:
            words.append(self.finish_word(each))
            self.keys.press("Enter")
        return words

    def recall(self, *remembers):
        for each in remembers:
            word = WORDS[self.find("#recall-hint").text_content()]
            self.keys.type(f"{word}\n" if each else "outra\n")
            expect(self.find("#recall-feedback")).to_contain_text("✓" if each else "✗")
            self.keys.press("Enter")
