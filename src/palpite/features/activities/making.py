"""Making an activity of the editor's entries. This runs in a worker process, or on the site."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass

from palpite.features.activities import forms
from palpite.features.activities.activity import (
    MAX_TITLE_LENGTH,
    Activity,
    GameName,
    Picture,
    check_word_count,
)
from palpite.features.lists.editing import SentEntry, pack
from palpite.features.lists.names import file_name, gives_answers
from palpite.i18n import Language, _, speaking
from palpite.words.entry import Entry
from palpite.words.letters import tidy_prose
from palpite.words.packed import PackedEntries


@dataclass(frozen=True, kw_only=True)
class Wanted:
    entries: list[SentEntry]
    title: str = ""
    kind: GameName = "forca"
    recall: bool = False
    max_grade: int | None = None
    show_hints: bool = True
    picture: Picture = "gallows"


@dataclass(frozen=True)
class ActivityCode:
    code: str


@dataclass(frozen=True)
class Download:
    name: str
    base64: str

    @staticmethod
    def of(title: str, extension: str, content: bytes) -> "Download":
        return Download(file_name(title, extension), b64encode(content).decode())


def make_code(wanted: Wanted, language: Language) -> ActivityCode:
    return ActivityCode(_activity(wanted, language).code)


def make_link(wanted: Wanted, language: Language, site: str) -> forms.Link:
    return forms.as_link(_activity(wanted, language), site)


def make_file(
    wanted: Wanted, language: Language, form: forms.FileFormat, blank_page: str
) -> Download:
    activity = _activity(wanted, language, form)
    content = forms.as_file(activity, form, blank_page)
    if form != "projector":
        return Download.of(activity.title, form, content)
    # A name of its own, so that it is not handed to the students in place of theirs.
    with speaking(language):
        return Download.of(str(_("{title} projector", title=activity.title)), "html", content)


def title_for(name: str, entries: Sequence[Entry], language: Language) -> str:
    """The list's name, unless that would give an answer away."""
    title = tidy_prose(name[:MAX_TITLE_LENGTH])
    with speaking(language):
        return title if title and not gives_answers(title, entries) else str(_("Activity"))


def _activity(wanted: Wanted, language: Language, form: forms.FileFormat | None = None) -> Activity:
    check_word_count(len(wanted.entries))  # Before a long list is read for nothing.
    entries = list(PackedEntries(pack(wanted.entries)))
    return Activity(
        title=title_for(wanted.title, entries, language),
        entries=entries,
        language=language,
        kind=wanted.kind,
        recall=wanted.recall,
        max_grade=forms.max_grade_for(form, wanted.max_grade),
        show_hints=wanted.show_hints,
        picture=wanted.picture,
    )
