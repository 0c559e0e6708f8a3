"""The licence of each package that has a file in the Windows program."""

import json
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import distributions
from os.path import abspath, normcase
from pathlib import Path

_PUBLIC_DOMAIN = "libsqlite-"
_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


@dataclass(frozen=True)
class Package:
    name: str
    files: set[str]
    licences: list[Path]


def write(packages: Sequence[Package], bundled: Iterable[str], folder: Path) -> None:
    """A folder for each. It fails, rather than leave a package's licence out."""
    shipped = set(map(_comparable, bundled))
    strays = shipped.difference(*(package.files for package in packages))
    if libraries := sorted(file for file in strays if file.endswith((".dll", ".pyd"))):
        sys.exit(f"These are in the program, but in no package: {', '.join(libraries)}")
    for package in packages:
        if shipped.isdisjoint(package.files):
            continue
        if not package.licences and not package.name.startswith(_PUBLIC_DOMAIN):
            sys.exit(f"{package.name} is in the program, but has no licence file.")
        for number, licence in enumerate(package.licences, 1):
            (folder / package.name).mkdir(parents=True, exist_ok=True)
            # Numbered, since NumPy has many of one name. As .txt, they open with a double click.
            name = f"{number}-{licence.name.removesuffix('.txt')}"
            is_document = licence.suffix.lower() in (".rtf", ".docx", ".pdf")
            shutil.copyfile(
                licence, folder / package.name / (name if is_document else f"{name}.txt")
            )


def installed() -> list[Package]:
    return [*_from_pip(), *_from_conda()]


def _from_pip() -> Iterator[Package]:
    for package in distributions():
        files = package.files or []
        licences = [
            Path(str(file.locate()))
            for file in files
            if file.parts[0].endswith(".dist-info") and _LICENCE_NAME.search(str(file))
        ]
        if package.name == "cobble":  # It has no file for its licence, and names it here.
            licences = [Path(str(file.locate())) for file in files if file.name == "METADATA"]
        paths = {_comparable(str(file.locate())) for file in files}
        yield Package(f"{package.name}-{package.version}", paths, licences)


def _from_conda() -> Iterator[Package]:
    """Python itself, and the libraries under it, such as OpenSSL, SQLite and Tk."""
    for description in Path(sys.prefix).glob("conda-meta/*.json"):
        package = json.loads(description.read_bytes())
        paths = {_comparable(f"{sys.prefix}/{file}") for file in package["files"]}
        unpacked = Path(package["extracted_package_dir"])
        licences = [path for path in unpacked.glob("info/licenses/**/*") if path.is_file()]
        yield Package(f"{package['name']}-{package['version']}", paths, licences)


def _comparable(path: str) -> str:
    return normcase(abspath(path))  # noqa: PTH100 (`resolve` asks the disk, 20,000 times.)
