"""A server with a third game, added by just the steps that CONTRIBUTING gives."""

import shutil
from pathlib import Path

import palpite
from tests import deno
from tests.support import Server

EXAMPLE = Path(__file__).with_name("anagram")
PLACES = {
    "anagram.py": "games",
    "anagram.html": "features/play/templates",
    "anagram.page.js": "features/play/static/js",
    "anagram.page.css": "features/play/static/css",
}


def server_with_anagram(folder):
    package = folder / "src" / "palpite"
    shutil.copytree(Path(palpite.__file__).parent, package)
    for name, place in PLACES.items():
        shutil.copy(EXAMPLE / name, package / place)
    registry = package / "games" / "registry.py"
    source = registry.read_text(encoding="utf-8")
    source = source.replace("import forca,", "import anagram, forca,")
    source = source.replace("    forca.KIND,\n", "    forca.KIND,\n    anagram.KIND,\n")
    registry.write_text(source, encoding="utf-8")
    shutil.copy(deno.ROOT / "package.json", folder)
    (folder / "node_modules").symlink_to(deno.ROOT / "node_modules")
    deno.build(folder)
    return Server(folder, PYTHONPATH=str(package.parent))
