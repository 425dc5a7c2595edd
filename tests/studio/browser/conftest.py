"""Chromium, and the studio in both its forms. `make test-browser` runs these; `make test` skips them."""

import os
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

ROOT = Path(__file__).parents[3]
PHONE = {"width": 360, "height": 720}
PATIENCE = 120_000


class Visitor:
    """One browser tab. It stays open between tests, since Python takes seconds to start in it."""

    def __init__(self, browser, home, **options):
        self.home = home
        self.context = browser.new_context(viewport=PHONE, locale="en-GB", **options)
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.new_page()
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(home)

    def open(self, address):
        """As a link in the studio would."""
        self.page.evaluate(
            """href => {
                const link = Object.assign(document.createElement("a"), {href});
                document.body.append(link);
                link.click();
                link.remove();
            }""",
            address,
        )
        self.wait()

    def wait(self):
        self.page.wait_for_selector("main:not([aria-busy]):not(:has([data-due]))", state="attached")

    def press(self, selector):
        self.page.click(selector)
        self.wait()

    def download(self, selector):
        with self.page.expect_download() as download:
            self.page.click(selector)
        return Path(download.value.path()).read_bytes()

    def check(self):
        assert self.errors == []
        assert [url for url in self.requests if not url.startswith((self.home, "blob:"))] == []
        assert self.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def browser():
    if not os.environ.get("PRINTKIT_BROWSER_TESTS"):
        pytest.skip("the browser tests need Chromium and Node: run 'make test-browser'")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    chromium = shutil.which("chromium") or pytest.fail("There is no 'chromium' on PATH.")
    flags = [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture(scope="session")
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture(scope="session")
def local(browser):
    command = [sys.executable, "-m", "printkit", "studio", "--port", "0", "--no-browser"]
    environment = os.environ | {"PRINTKIT_PAPER": "a4"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        yield next(word for word in server.stdout.readline().split() if word.startswith("http"))
        server.terminate()


@pytest.fixture(scope="session")
def static(browser):
    """What `make site` wrote, below the root of a plain file server."""
    assert (ROOT / "out/site/index.html").exists(), "Run 'make site' first."
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=ROOT / "out")) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/site/"
        server.shutdown()


@pytest.fixture(
    scope="session",
    params=[pytest.param(way, marks=pytest.mark.xdist_group(way)) for way in ("local", "static")],
)
def tab(request, browser):
    return Visitor(browser, request.getfixturevalue(request.param))


@pytest.fixture
def studio(tab):
    tab.errors.clear()
    yield tab
    tab.check()


@pytest.fixture
def newcomer(browser):
    """Opens an address in a browser that has cached nothing."""
    return partial(Visitor, browser)
