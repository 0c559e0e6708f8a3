import subprocess

import pytest

from palpite.web.rendering.bundling import bundle
from tests.support import require


def run(script):
    command = [require("node"), "--input-type=module"]
    page = "const document = { body: 'the body' };\n"
    return subprocess.check_output(command, input=page + script, encoding="utf-8").splitlines()


def test_modules_load_once_across_folders_and_each_entry_is_mounted():
    sources = {
        "games/page.js": (
            'import { two as pair } from "./two.js";\n'
            'import { one } from "../lib/one.js";\n'
            "export function mount(root) { console.log(root, one + pair()); }"
        ),
        "games/two.js": (
            'import {\n  one,\n} from "../lib/one.js";\nexport function two() { return 2 * one; }'
        ),
        "lib/one.js": "export const one = 1;\nconsole.log('loaded');",
    }
    assert run(bundle(["games/page.js"], sources)) == ["loaded", "the body 3"]


@pytest.mark.parametrize(
    "line",
    [
        "export let a = 1;",
        "export default 1;",
        "export { a };",
        "export const { a } = b;",
        'export * from "./a.js";',
        'import("./a.js");',
        'import "./a.js";',
        'import a from "./a.js";',
        'import * as a from "./a.js";',
        'import { a } from "package";',
        "import.meta.url;",
    ],
)
def test_a_form_that_would_change_meaning_is_refused_by_name(line):
    with pytest.raises(SyntaxError) as refusal:
        bundle(["page.js"], {"page.js": line, "a.js": ""})
    assert str(refusal.value) == f"page.js has a form that cannot be bundled: {line}"


def test_a_cycle_is_refused_by_name():
    sources = {"a.js": 'import { b } from "./b.js";', "b.js": 'import { a } from "./a.js";'}
    with pytest.raises(SyntaxError, match=r"a\.js imports b\.js imports a\.js"):
        bundle(["a.js"], sources)


def test_a_missing_module_is_refused_by_name():
    with pytest.raises(SyntaxError, match=r"a\.js imports b\.js, which does not exist"):
        bundle(["a.js"], {"a.js": 'import { b } from "./b.js";'})


def test_a_missing_export_is_refused_by_name():
    with pytest.raises(SyntaxError, match=r"a\.js imports b, which b\.js does not export"):
        bundle(["a.js"], {"a.js": 'import { b } from "./b.js";', "b.js": "const b = 1;"})
