from axe_playwright_python.sync_playwright import Axe

# Axe's own `run` loads it anew each time and brings back every passed check, which takes seconds.
VIOLATIONS = """async () => {
    // A box that has come to scroll is offered to the keyboard just after its next frame.
    for (const wait of [requestAnimationFrame, requestAnimationFrame, setTimeout]) {
        await new Promise((done) => wait(done));
    }
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""


def assert_accessible(page, screen=""):
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(Axe().axe_script)
    assert page.evaluate(VIOLATIONS) == [], screen
