import io
import zipfile
from random import Random
from string import ascii_lowercase
from xml.etree import ElementTree

import pytest

from palpite.errors import BadInput, TooLarge
from palpite.features.activities.activity import MAX_WORDS, Activity
from palpite.features.activities.export import CODE_PLACEHOLDER, as_file, as_link
from palpite.words.entry import Entry
from palpite.words.languages import Languages
from tests.features.activities.reading import read_code

SITE = "https://example.org/palpite"
BLANK = f"<p>{CODE_PLACEHOLDER}</p>"


def activity_of(count, title="Aula", **options):
    """Its words and hints are random letters, which do not compress."""
    letters = Random(1)

    def word(length):
        return "".join(letters.choices(ascii_lowercase, k=length))

    entries = [Entry(word(8), word(40)) for _ in range(count)]
    return Activity(title=title, entries=entries, languages=Languages("pt", "pt"), **options)


def test_a_lists_text_never_reaches_the_page_as_markup():
    entries = [Entry("cor", "</script><b>", also=("color",)), Entry("pé", topic="corpo")]
    page = as_file(
        Activity(title="</title>", entries=entries, languages=Languages("pt", "pt")), "html", BLANK
    )
    assert page.count(b"<") == BLANK.count("<")
    content = read_code(page.decode())
    assert (content.title, content.words) == ("</title>", [["cor", "color"], "pé"])
    assert content.hints == ["</script><b>", "corpo"]


def test_a_package_is_the_page_and_a_manifest_that_names_it():
    activity = activity_of(3, title="A & <B>\x07")
    package = zipfile.ZipFile(io.BytesIO(as_file(activity, "zip", BLANK)))
    manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
    assert manifest.findtext(".//{*}schemaversion") == "1.2"
    assert manifest.findtext(".//{*}item/{*}title") == "A & <B>"
    assert manifest.find(".//{*}masteryscore") is None
    start = manifest.find(".//{*}resource").get("href")
    assert package.read(start) == as_file(activity, "html", BLANK)


@pytest.mark.parametrize("site", [SITE, f"{SITE}/"])
def test_a_short_list_has_a_link_and_a_square_qr_code(site):
    activity = activity_of(10)
    link = as_link(activity, site)
    assert link.url == f"{SITE}/activity/#{activity.code}"
    assert {len(row) for row in link.qr} == {len(link.qr)}
    assert link.qr[0].startswith("11111110")  # The top of a corner's mark.


def test_a_longer_list_has_no_qr_code_and_a_very_long_one_no_link():
    assert as_link(activity_of(60), SITE).qr is None
    with pytest.raises(TooLarge, match="too long for a link"):
        as_link(activity_of(300), SITE)


def test_the_limits_are_named():
    assert len(activity_of(MAX_WORDS, max_grade=100).entries) == MAX_WORDS
    with pytest.raises(TooLarge, match="may have 500 words, and this list has 501"):
        activity_of(MAX_WORDS + 1)
    for grade in (0, 101):
        with pytest.raises(BadInput, match="from 1 to 100"):
            activity_of(1, max_grade=grade)
