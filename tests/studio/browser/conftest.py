"""Chromium, and the studio in both its forms. `make test-browser` runs these; `make test` skips them."""

import gzip
import os
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

import pytest

ROOT = Path(__file__).parents[3]
SITE = ROOT / "out/site"
PHONE = {"width": 360, "height": 560}
PATIENCE = 120_000


class Visitor:
    """One browser tab. It stays open between tests, since Python takes seconds to start in it."""

    def __init__(self, browser, home, **options):
        self.home = home
        self.context = browser.new_context(viewport=PHONE, **{"locale": "en-GB"} | options)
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


class Host(ThreadingHTTPServer):
    """What `make site` wrote, below the root of a plain file server that can be made to go wrong."""

    def __init__(self):
        assert (SITE / "index.html").exists(), "Run 'make site' first."
        super().__init__(("127.0.0.1", 0), partial(HostedFiles, directory=SITE.parent))
        self.home = f"http://127.0.0.1:{self.server_port}/site/"
        self.asked = []
        self.cut = ()
        """A request whose path holds any of these gets no answer."""
        self.instead = {}
        """Files by name, in place of the site's; None for one that is missing."""
        self.python_may_load = Event()
        self.python_may_load.set()
        Thread(target=self.serve_forever, daemon=True).start()

    def gzipped_bytes_sent(self):
        files = (SITE / name for name in self.asked)
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())

    def handle_error(self, *_):
        """A browser drops connections as it reloads."""

    def __exit__(self, *_):
        self.python_may_load.set()
        self.shutdown()
        self.server_close()


class HostedFiles(SimpleHTTPRequestHandler):
    def do_GET(self):
        host, name = self.server, self.path.removeprefix("/site/")
        if name.startswith("python/"):
            host.python_may_load.wait()
        if any(part in self.path for part in host.cut):
            return
        host.asked.append(name)
        if name not in host.instead:
            super().do_GET()
        elif host.instead[name] is None:
            self.send_error(404)
        else:
            self.send_response(200)
            self.send_header(
                "Content-Type", "text/plain" if name.endswith(".wasm") else self.guess_type(name)
            )
            self.end_headers()
            self.wfile.write(host.instead[name])

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def browsers_wanted():
    if not os.environ.get("PRINTKIT_BROWSER_TESTS"):
        pytest.skip("the browser tests need Chromium, Firefox and Node: run 'make test-browser'")


@pytest.fixture(scope="session")
def browser(browsers_wanted):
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
def local(browsers_wanted):
    command = [sys.executable, "-m", "printkit", "studio", "--port", "0", "--no-browser"]
    environment = os.environ | {"PRINTKIT_PAPER": "a4"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        yield next(word for word in server.stdout.readline().split() if word.startswith("http"))
        server.terminate()


@pytest.fixture(scope="session")
def static(browsers_wanted):
    with Host() as host:
        yield host.home


@pytest.fixture
def host(browsers_wanted):
    with Host() as host:
        yield host


@pytest.fixture(
    scope="session",
    params=[pytest.param(way, marks=pytest.mark.xdist_group(way)) for way in ("local", "static")],
)
def tab(request, browser):
    return Visitor(browser, request.getfixturevalue(request.param), service_workers="block")


@pytest.fixture
def studio(tab):
    tab.errors.clear()
    yield tab
    tab.check()


@pytest.fixture
def newcomer(browser):
    """Opens an address in a browser that has cached nothing."""
    visitors = []

    def visit(address, **options):
        visitors.append(Visitor(browser, address, **options))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
