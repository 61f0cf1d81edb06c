"""Starts Firefox and WebKit under Selenium, since Playwright drives only its own builds of them."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

FIREFOX_PREFERENCES = {
    # With no name looked up and no proxy, it reaches only the tests' own 127.0.0.1.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    # The question about keeping the site's data would stay open.
    "permissions.default.persistent-storage": 1,
    "ui.prefersReducedMotion": 1,
}


def firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = os.environ["ZASHIKI_FIREFOX"]
    options.enable_bidi = True
    for argument in ("--headless", "--width=1280", "--height=900"):
        options.add_argument(argument)
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(os.environ["ZASHIKI_GECKODRIVER"]))


def webkit(folder):
    """WebKitGTK's bare browser, about as large as a phone. It needs an X display, and makes no requests of its own."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")  # reduced motion
    variables = {
        **dict.fromkeys(("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder)),
        "GDK_BACKEND": "x11",
        "GIO_USE_PROXY_RESOLVER": "dummy",
        "NO_AT_BRIDGE": "1",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # It would need OpenGL.
    }
    driver = webdriver.WebKitGTK(options, WebKitService(shutil.which("WebKitWebDriver"), env=os.environ | variables))
    driver.set_window_size(480, 760)
    return driver
