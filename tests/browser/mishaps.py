"""What really happens to an action: a second tap, a lost or slow reply, Back, another tab."""

from contextlib import contextmanager

DOUBLE_TAP_MS = 700  # After this long, a press on the same button is surely another.


def centre_of(control):
    """Where a finger would land, once the control takes taps."""
    control.click(trial=True)
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(control, gap_ms=150):
    """Tap twice on the same spot, whatever is there the second time."""
    page, spot = control.page, centre_of(control)
    page.mouse.click(*spot)
    page.wait_for_timeout(gap_ms)
    page.mouse.click(*spot)


def intercept(page, address, handler, **options):
    """`page.route` for a page that is open, whose next requests could slip past a first route."""
    page.route("**/probe", lambda route: route.fulfill(status=204))
    statuses = (page.evaluate("fetch('/probe').then((reply) => reply.status)") for _ in range(100))
    assert 204 in statuses, "The browser never began to intercept"
    page.route(address, handler, **options)


@contextmanager
def lost_reply(page, address):
    """The first request to `address` reaches the server, but its reply never comes back."""
    lost = []

    def deliver_and_drop(route):
        lost.append(route.fetch())
        route.abort()

    intercept(page, address, deliver_and_drop, times=1)
    yield lost
    assert lost, f"Nothing was sent to {address}"


@contextmanager
def slow_network(page, address):
    """Requests to `address` wait until the block ends. Gives those that are waiting."""
    waiting, slow = [], True
    intercept(page, address, lambda route: waiting.append(route) if slow else route.fallback())
    yield waiting
    slow = False
    for route in waiting:
        route.fallback()


def go_back(page):
    page.go_back()
    page.wait_for_load_state()


def second_tab(page):
    """The same address, in another tab of the same browser."""
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab
