"""Exporting an activity as a code, a link, an HTML page or a SCORM package.

Worker processes and the site run this, so it imports no web or database code.
"""

import html
import io
import zipfile
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from palpite.errors import TooLarge
from palpite.features.activities.activity import (
    DEFAULT_MAX_GRADE,
    MAX_TITLE_LENGTH,
    MOODLE_MAX_GRADE,
    Activity,
    GameName,
    Picture,
    check_word_count,
)
from palpite.features.lists.editor import SentEntry, file_name, gives_answers, pack
from palpite.i18n import Language, _, speaking
from palpite.words.entry import Entry
from palpite.words.languages import ListLanguage, languages_of
from palpite.words.letters import tidy_prose
from palpite.words.packed import PackedEntries

FileFormat = Literal["html", "projector", "zip"]

CODE_PLACEHOLDER = "THE-ACTIVITY-GOES-HERE"
MAX_LINK_LENGTH = 8000  # Mail programs cut longer ones.
MAX_QR_LENGTH = 1200  # 117 squares a side. A phone cannot tell more apart on a wall.

# With no mastery score, which would make Moodle fail a student who has only paused.
_MANIFEST = """<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="palpite" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>{title}</title>
      <item identifier="activity" identifierref="page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"""


@dataclass(frozen=True)
class Link:
    url: str
    qr: list[str] | None  # Rows of 0 and 1, for light and dark. None if it is too long to scan.


def max_grade_for(file_format: FileFormat | None, chosen: int | None) -> int:
    """The teacher's choice, or else the format's own scale. A link has no `file_format`."""
    if chosen is not None:
        return chosen
    return MOODLE_MAX_GRADE if file_format == "zip" else DEFAULT_MAX_GRADE


def as_file(activity: Activity, file_format: FileFormat, blank_page: str) -> bytes:
    """`blank_page` is the page of any activity, with `CODE_PLACEHOLDER` in it."""
    address = f"{activity.code}/class" if file_format == "projector" else activity.code
    page = blank_page.replace(CODE_PLACEHOLDER, address)
    if file_format != "zip":
        return page.encode()
    # XML has no way to write a character that is not printable.
    title = "".join(filter(str.isprintable, activity.title)) or "Palpite"
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr("imsmanifest.xml", _MANIFEST.format(title=html.escape(title)))
        package.writestr("index.html", page)
    return archive.getvalue()


def as_link(activity: Activity, site: str) -> Link:
    """`site` is the address of a published site."""
    url = f"{site.rstrip('/')}/activity/#{activity.code}"
    if len(url) > MAX_LINK_LENGTH:
        message = _("This list is too long for a link. Send the file, or split the list.")
        raise TooLarge("link_too_long", message)
    if len(url) > MAX_QR_LENGTH:
        return Link(url, None)
    import segno  # Late, since the site downloads it, and it is slow to import.

    return Link(url, ["".join(map(str, row)) for row in segno.make(url, micro=False).matrix])


@dataclass(frozen=True, kw_only=True)
class ActivityRequest:
    entries: list[SentEntry]
    title: str = ""
    word_language: ListLanguage | None = None
    hint_language: ListLanguage | None = None
    kind: GameName = "forca"
    recall: bool = False
    study: bool = True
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


def make_code(wanted: ActivityRequest, language: Language) -> ActivityCode:
    return ActivityCode(_activity(wanted, language).code)


def make_link(wanted: ActivityRequest, language: Language, site: str) -> Link:
    return as_link(_activity(wanted, language), site)


def make_file(
    wanted: ActivityRequest, language: Language, file_format: FileFormat, blank_page: str
) -> Download:
    activity = _activity(wanted, language, file_format)
    content = as_file(activity, file_format, blank_page)
    if file_format != "projector":
        return Download.of(activity.title, file_format, content)
    # A name of its own, so that it is not handed to the students in place of theirs.
    with speaking(language):
        return Download.of(str(_("{title} projector", title=activity.title)), "html", content)


def title_for(name: str, entries: Sequence[Entry], language: Language) -> str:
    """The list's name, unless that would give an answer away."""
    title = tidy_prose(name[:MAX_TITLE_LENGTH])
    with speaking(language):
        return title if title and not gives_answers(title, entries) else str(_("Activity"))


def _activity(
    wanted: ActivityRequest, language: Language, file_format: FileFormat | None = None
) -> Activity:
    check_word_count(len(wanted.entries))  # Before a long list is read for nothing.
    entries = list(PackedEntries(pack(wanted.entries)))
    return Activity(
        title=title_for(wanted.title, entries, language),
        entries=entries,
        languages=languages_of(entries, wanted.word_language, wanted.hint_language),
        kind=wanted.kind,
        recall=wanted.recall,
        study=wanted.study,
        max_grade=max_grade_for(file_format, wanted.max_grade),
        show_hints=wanted.show_hints,
        picture=wanted.picture,
    )
