import pytest

from palpite.web.bundling import bundle


def test_each_module_comes_once_after_those_it_imports():
    sources = {
        "page": 'import { two } from "./twice.js";\nimport "./once.js";\ntwo();',
        "twice": 'import {\n  one,\n} from "./once.js";\nexport function two() {}',
        "once": "export const one = 1;",
    }
    joined = bundle(["page", "once"], sources.__getitem__)
    assert joined.count("const one = 1;") == 1
    assert joined.index("= {one};") < joined.index("= {two};") < joined.index("two();")
    assert "import" not in joined


@pytest.mark.parametrize(
    "line", ["export let a;", "export default 1;", 'import("./a.js");', 'import a from "./a.js";']
)
def test_a_form_that_would_change_meaning_is_refused(line):
    with pytest.raises(SyntaxError, match=r"page\.js"):
        bundle(["page"], {"page": line}.__getitem__)
