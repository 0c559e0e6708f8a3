"""The built scripts and styles."""

import json
import re

import pytest

from palpite import i18n
from palpite.features.activities.page import blank_page
from palpite.site.builder import build
from palpite.web import assets
from palpite.web.assets import catalogue_for
from tests.deno import ROOT

SOURCE = ROOT / "src"
PACKAGES = json.loads((ROOT / "package.json").read_bytes())


def found_in(files, pattern):
    texts = [path.read_text(encoding="utf-8") for path in SOURCE.glob(files)]
    found = {each for text in texts for each in re.findall(pattern, text)}
    assert found
    return found


def test_each_script_and_style_that_a_template_names_is_built():
    for name in found_in("**/templates/**/*.html", r'set script = .*?"(.+?)"'):
        assert assets.script("server", name)
    for name in found_in("**/templates/**/*.html", r'set styles = .*?"(.+?)"'):
        assert assets.stylesheet(name)


@pytest.mark.parametrize(
    ("backend", "has_api", "has_service_worker"),
    [("server", True, False), ("device", False, True), ("file", False, False)],
)
def test_a_script_holds_only_its_own_backend(backend, has_api, has_service_worker):
    script = assets.script(backend, "activity")
    assert ("/api/v1" in script, "serviceWorker" in script) == (has_api, has_service_worker)


def test_the_rules_messages_are_found_in_the_minified_scripts():
    written = found_in("**/static/**/*.js", r'\b(?:_|ngettext)\(\s*"([^"]+)"')
    scripts = [path.read_text("utf-8") for path in assets.FOLDER.glob("js/device/*.js")]
    with i18n.speaking("pt"):
        assert written - catalogue_for("".join(scripts)).keys() == set()
        assert catalogue_for('let empty=""') == {}


def test_each_package_is_pinned_and_so_is_each_library_that_one_brings_into_a_script():
    pinned = PACKAGES["dependencies"] | PACKAGES["devDependencies"]
    assert all(re.fullmatch(r"\d+\.\d+\.\d+", version) for version in pinned.values())
    credits = assets.read("licences.txt").decode()
    bundled = set(re.findall(r"^(\S+) (\d+\.\d+\.\d+)$", credits, re.MULTILINE))
    assert ("fflate", pinned["fflate"]) in bundled
    assert bundled - PACKAGES["dependencies"].items() == set()


@pytest.mark.slow
def test_a_librarys_licence_goes_wherever_its_code_does():
    licence = (ROOT / "node_modules" / "fflate" / "LICENSE").read_bytes().strip()
    site = build()
    assert licence in site["licences/scripts.txt"]
    assert licence in site["activity/index.html"]
    assert licence in blank_page().encode()
    assert licence not in site["forca/index.html"]
