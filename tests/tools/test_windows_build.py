import os

import pytest

from palpite.errors import BadInput
from tools.windows.build import default_site_hook

SITE = "https://example.org/lição'/"


@pytest.mark.parametrize(("given", "used"), [({}, SITE), ({"PALPITE_SITE": "other"}, "other")])
def test_the_program_has_the_site_of_its_build_unless_it_is_given_another(monkeypatch, given, used):
    monkeypatch.setattr(os, "environ", dict(given))
    exec(default_site_hook(SITE))
    assert os.environ["PALPITE_SITE"] == used


def test_a_build_may_have_no_site_but_not_a_wrong_one():
    assert default_site_hook("") == ""
    with pytest.raises(BadInput):
        default_site_hook('{"message": "Not Found"}')
