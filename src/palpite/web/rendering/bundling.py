"""Joining a page's modules into one script, as it is served.

Over plain http a browser fetches six files at a time, so on a slow network fifteen modules cost
three round trips. This understands only the forms that our scripts use, and refuses any other.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping

# import { a, b as c } from "../lib/dom.js";
_IMPORT = re.compile(r'^import (?P<names>\{[\w\s,]*\}) from "(?P<path>\.[\w./-]+)";', re.MULTILINE)
_IMPORTED_NAME = re.compile(r"(\w+)(?:\s+as\s+(\w+))?")
# One name to a declaration. Not `export let`: importers get a copy, and would miss later changes.
_EXPORT = re.compile(
    r"^export (?=(?:async function|function|class|const) (?P<name>\w+)[ (])", re.MULTILINE
)
_VARIABLE = re.compile(r"\w+\$\w+")
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*|\bimport[(.].*", re.MULTILINE)


def bundle(entries: Iterable[str], sources: Mapping[str, str]) -> str:
    """A script that loads `entries` and what they import, then calls each entry's `mount`."""
    bodies: dict[str, str] = {}

    def add(path: str, importers: tuple[str, ...]) -> None:
        chain = " imports ".join([*importers, path])
        if path in importers:
            raise SyntaxError(f"A cycle cannot be bundled: {chain}")
        if path not in sources:
            raise SyntaxError(f"{chain}, which does not exist")
        if path not in bodies:
            for found in _IMPORT.finditer(sources[path]):
                add(_resolve(path, found["path"]), (*importers, path))
            bodies[path] = _without_module_forms(path, sources)

    mounts = []
    for entry in entries:
        add(entry, ())
        mounts.append(f"{_variable(entry, 'mount', sources)}(document.body);\n")
    used = set(_VARIABLE.findall("".join([*bodies.values(), *mounts])))
    blocks = [_as_block(path, body, sources, used) for path, body in bodies.items()]
    # Inside a function, a minifier may shorten every name.
    return "".join(["(() => {\n", *blocks, *mounts, "})();\n"])


def _without_module_forms(path: str, sources: Mapping[str, str]) -> str:
    def as_constants(found: re.Match[str]) -> str:
        exporter = _resolve(path, found["path"])
        constants = []
        for name, new_name in _IMPORTED_NAME.findall(found["names"]):
            if name not in _EXPORT.findall(sources[exporter]):
                raise SyntaxError(f"{path} imports {name}, which {exporter} does not export")
            constants.append(f"{new_name or name}={_variable(exporter, name, sources)}")
        return f"const {','.join(constants)};"

    body = _EXPORT.sub("", _IMPORT.sub(as_constants, sources[path]))
    if other := _OTHER_FORM.search(body):
        raise SyntaxError(f"{path} has a form that cannot be bundled: {other[0]}")
    return body


def _as_block(path: str, body: str, sources: Mapping[str, str], used: set[str]) -> str:
    """The module in a function of its own. Each export in use is left in a variable outside it."""
    named = {_variable(path, name, sources): name for name in _EXPORT.findall(sources[path])}
    exports = {variable: name for variable, name in named.items() if variable in used}
    declarations = f"let {','.join(exports)};" if exports else ""
    assignments = "".join(f"{variable}={name};" for variable, name in exports.items())
    return f"{declarations}\n(() => {{\n{body}\n{assignments}\n}})();\n"


def _variable(path: str, name: str, sources: Mapping[str, str]) -> str:
    """Such as `m12$find`. A module's number is much shorter than its path."""
    return f"m{list(sources).index(path)}${name}"


def _resolve(importer: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), relative))
