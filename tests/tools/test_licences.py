import pytest

from tools.windows import licences


def test_each_package_in_the_program_gets_its_licences_and_no_other_does(tmp_path):
    licences.write(licences.installed(), [pytest.__file__], tmp_path)
    (folder,) = tmp_path.iterdir()
    assert folder.name == f"pytest-{pytest.__version__}"
    assert "MIT License" in (folder / "1-LICENSE.txt").read_text()


def test_a_package_with_no_licence_stops_the_build(tmp_path):
    (package,) = [each for each in licences.installed() if each.name.startswith("Jinja2")]
    bare = licences.Package(package.name, package.files, [])
    with pytest.raises(SystemExit, match="has no licence file"):
        licences.write([bare], package.files, tmp_path)


def test_a_library_from_no_package_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"in no package: .*stray\.dll"):
        licences.write([], [str(tmp_path / "stray.dll")], tmp_path)
