"""WebKit and Firefox 102, through Selenium. Playwright has only its own builds of those."""

import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.options import ArgOptions
from selenium.webdriver.remote.client_config import ClientConfig

from tests.desktop.desk import virtual_screen
from tests.support import require


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for_port(port, process):
    for _try in range(300):
        assert process.poll() is None, "the driver ended"
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)


@contextmanager
def driven(command, options, home, **environment):
    port = free_port()
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **environment}
    # In a group of its own, so that the browser ends with its driver.
    driver = subprocess.Popen([*command, f"--port={port}"], env=environment, process_group=0)
    try:
        wait_for_port(port, driver)
        config = ClientConfig(f"http://127.0.0.1:{port}", timeout=60)
        url = config.remote_server_addr
        with webdriver.Remote(url, options=options, client_config=config) as browser:
            browser.set_window_size(500, 850)
            yield browser
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


@contextmanager
def webkit(home):
    """Today's WebKit. It has no headless mode."""
    no_desktop = {"NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory"}
    with (
        virtual_screen() as display,
        driven([require("webkit")], ArgOptions(), home, DISPLAY=display, **no_desktop) as browser,
    ):
        yield browser


@contextmanager
def firefox102(home):
    driver = Path(require("firefox102"))
    # Bound but never listening: whatever Firefox would fetch from outside is refused here.
    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))
        preferences = {
            "network.proxy.type": 1,
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.dns.disablePrefetch": True,
            "network.trr.mode": 5,
            "network.connectivity-service.enabled": False,
            "network.captive-portal-service.enabled": False,
        }
        for scheme in ("http", "ssl"):
            preferences[f"network.proxy.{scheme}"] = "127.0.0.1"
            preferences[f"network.proxy.{scheme}_port"] = dead_end.getsockname()[1]
        binary = str(driver.parent / "FirefoxApp" / "firefox")
        options = ArgOptions()  # FirefoxOptions asks for things that this version lacks.
        firefox = {"binary": binary, "args": ["-headless"], "prefs": preferences}
        options.set_capability("moz:firefoxOptions", firefox)
        with driven([driver, f"--websocket-port={free_port()}"], options, home) as browser:
            yield browser
