"""A match on the projector, as the published site draws it."""

import pytest
from playwright.sync_api import expect

from tests.browser.activities.playing import activity_of
from tests.browser.pages import PROJECTOR

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("kind", ["forca", "hardword"])
def test_a_long_hint_leaves_the_scores_on_the_screen(new_player, kind):
    page = new_player(viewport=PROJECTOR).page
    page.goto(f"en/activity/#{activity_of({'dica longa ' * 45: 'teclado'}, kind=kind).code}/class")
    page.get_by_label("4", exact=True).check()
    page.get_by_role("button", name="Start the match").click()
    scores = page.locator(".team-score:visible")
    expect(scores).to_have_count(4)
    for part in [page.locator("#hint"), *scores.all()]:
        expect(part).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") == PROJECTOR["height"]
