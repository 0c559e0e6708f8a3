"""The ways in which an activity travels: a student's or a projector's page, SCORM or a link."""

import html
import io
import zipfile
from dataclasses import dataclass
from typing import Literal

import segno

from palpite.errors import TooLarge
from palpite.features.activities.activity import DEFAULT_MAX_GRADE, MOODLE_MAX_GRADE, Activity
from palpite.i18n import _

FileFormat = Literal["html", "projector", "zip"]

PLACE_OF_THE_CODE = "THE-ACTIVITY-GOES-HERE"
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


def max_grade_for(form: FileFormat | None, chosen: int | None) -> int:
    """The teacher's choice, or else the form's own scale. A link has no `form`."""
    if chosen is not None:
        return chosen
    return MOODLE_MAX_GRADE if form == "zip" else DEFAULT_MAX_GRADE


def as_file(activity: Activity, form: FileFormat, blank_page: str) -> bytes:
    """`blank_page` is the page of any activity, with `PLACE_OF_THE_CODE` in it."""
    address = f"{activity.code}/class" if form == "projector" else activity.code
    page = blank_page.replace(PLACE_OF_THE_CODE, address)
    if form != "zip":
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
    return Link(url, ["".join(map(str, row)) for row in segno.make(url, micro=False).matrix])
