"""WebKit and Firefox, as far as one test needs them."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from selenium import webdriver


class Engine:
    """The little that the two drivers have in common."""

    def __init__(self, driver, go):
        self.driver, self.go = driver, go

    def read(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait(self, expression, seconds=60):
        end = time.monotonic() + seconds
        while not (value := self.read(expression)):
            assert time.monotonic() < end, expression
            time.sleep(0.05)
        return value

    def says(self, selector, text):
        self.wait(f"document.querySelector({selector!r})?.textContent.includes({text!r})")

    def click(self, selector):
        self.driver.find_element("css selector", selector).click()


@contextmanager
def _screen():
    """MiniBrowser has no headless mode."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(folder):
    with _screen() as display:
        settings = {"DISPLAY": display, "HOME": str(folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"), env=os.environ | settings
        )
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(1100, 750)
            yield Engine(driver, driver.get)


@contextmanager
def firefox(folder):
    driver = Marionette(
        bin=shutil.which("firefox-esr"),
        headless=True,
        port=_free_port(),
        workspace=str(folder),
        gecko_log=str(folder),
    )
    try:
        driver.start_session()
        yield Engine(driver, driver.navigate)
    finally:
        driver.cleanup()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
