"""Joining a page's modules into one script, as it is served.

Over plain http a browser fetches six files at a time, so on a slow network fifteen modules cost
three round trips. This understands only the forms that our scripts use, and refuses any other.
"""

import re
from collections.abc import Callable, Iterable

_IMPORT = re.compile(r'^import (?:(\{[\w\s,]*\}) from )?"\./([\w-]+)\.js";', re.MULTILINE)
# Not `export let`: importers get a copy, which would miss later assignments.
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export) .*|\bimport\(.*", re.MULTILINE)


def bundle(names: Iterable[str], source_of: Callable[[str], str]) -> str:
    """The named modules and their imports, each once and in a scope of its own."""
    blocks: dict[str, str] = {}

    def add(name: str) -> None:
        if name in blocks:
            return
        source = source_of(name)
        for _names, imported in _IMPORT.findall(source):
            add(imported)
        exports = ",".join(found[2] for found in _EXPORT.finditer(source))
        body = _IMPORT.sub(lambda found: f'const {found[1] or "{}"} = $["{found[2]}"];', source)
        body = _EXPORT.sub(r"\1", body)
        if other := _OTHER_FORM.search(body):
            raise SyntaxError(f"{name}.js cannot be bundled: {other[0]}")
        blocks[name] = f'{{\n{body}\n$["{name}"] = {{{exports}}};\n}}\n'

    for name in names:
        add(name)
    return "const $ = {};\n" + "".join(blocks.values())
