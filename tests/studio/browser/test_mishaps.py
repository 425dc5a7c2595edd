"""Double taps, reloads, failed requests and lost signal."""

from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from printkit.studio.site import service_worker

SITE = Path(__file__).parents[3] / "out/site"
LEGAL = "Game: Hexapawn\nPlayers: Ann, Bo\na1-a2 c3-c2 a2xb3"
ILLEGAL = "Game: Hexapawn\nPlayers: Ann, Bo\na1-a2 c3-c1 b1-b3"
WASM = "python/pyodide.asm.wasm"


def open_file(page, name, text):
    page.set_input_files("[type=file]", {"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def copied_link(page):
    page.evaluate("() => { navigator.clipboard.writeText = async text => { window.copied = text } }")
    page.click("#copy")
    return parse_qs(urlsplit(page.evaluate("copied")).fragment)


def test_a_double_tap_mends_one_fault_and_can_be_undone(newcomer, local, expect):
    visitor = newcomer(f"{local}check.html#{urlencode({'log': ILLEGAL})}")
    page = visitor.page
    page.dblclick(".tray button:text-is('c3-c2')", delay=100)
    visitor.wait()
    expect(page.locator("textarea")).to_have_value(ILLEGAL.replace("c3-c1", "c3-c2"))
    page.reload()
    visitor.press("text=Undo")
    expect(page.locator("textarea")).to_have_value(ILLEGAL)


def test_the_second_touch_is_absorbed_whatever_has_come_beneath_it(newcomer, local):
    page = newcomer(f"{local}rules.html", has_touch=True).page
    page.evaluate("""() => {
        window.pressed = 0;
        const put = () => {
            document.querySelector("main").innerHTML = "<button style='position:fixed;inset:0'></button>";
            document.querySelector("main button").onclick = () => { pressed++; put() };
        };
        put();
        const touch = () => {
            dispatchEvent(new PointerEvent("pointerdown", {pointerType: "touch"}));
            const once = {detail: 1, clientX: 99, clientY: 99, bubbles: true};
            document.elementFromPoint(99, 99).dispatchEvent(new MouseEvent("click", once));
        };
        touch();
        touch();
    }""")
    assert page.evaluate("pressed") == 1


def test_a_reload_while_typing_loses_nothing_even_if_the_address_is_frozen(newcomer, local, expect):
    visitor = newcomer(f"{local}check.html")
    page = visitor.page
    page.evaluate("() => { history.replaceState = () => { throw new DOMException('', 'SecurityError') } }")
    page.fill("textarea", "Game: Pegs\n")
    expect(page.locator(".badge")).to_have_text("legal")
    page.keyboard.type("d2-d4")
    page.reload()
    expect(page.locator("textarea")).to_have_value("Game: Pegs\nd2-d4")
    expect(page.locator(".verdict")).to_contain_text("1 step")
    assert visitor.errors == []


def test_typing_and_files_survive_while_python_loads(newcomer, host, expect):
    host.python_may_load.clear()
    page = newcomer(f"{host.home}check.html").page
    page.fill("textarea", LEGAL)
    page.reload()
    expect(page.locator("textarea")).to_have_value(LEGAL)
    expect(page.locator("textarea")).to_be_visible()
    open_file(page, "one.log", "Game: Pegs\nd2-d4")
    open_file(page, "two.log", "Game: Capture\na1-b1")
    page.fill("textarea", f"{LEGAL} # more")
    host.python_may_load.set()
    expect(page.locator(".log label")).to_have_text(["The log", "one.log", "two.log"])
    expect(page.locator("#text-1")).to_have_value(f"{LEGAL} # more")


def test_neither_the_example_nor_a_link_replaces_the_last_log(newcomer, local, expect):
    visitor = newcomer(f"{local}check.html")
    page = visitor.page
    page.fill("textarea", LEGAL)
    visitor.press("text=Clear")
    visitor.press("text=Try an example")
    visitor.press(".tray button >> nth=0")
    page.press("textarea", "Control+End")
    page.keyboard.type("#")
    visitor.open(f"check.html#{urlencode({'log': ILLEGAL})}")
    visitor.press("text=Clear")
    visitor.press("text=Last log")
    expect(page.locator("textarea")).to_have_value(LEGAL)


@pytest.mark.parametrize(
    ("address", "field", "text", "result", "before", "after"),
    [
        (f"check.html#{urlencode({'log': LEGAL})}", "textarea", ILLEGAL, "#tally", "1 legal", "1 illegal"),
        ("print.html#job=capture", "#field-copies", "7", ".ticket [role=status]", "1 sheet", "7 sheets"),
    ],
    ids=["check", "print"],
)
def test_after_a_failed_request_the_result_is_marked_old_until_a_retry(
    newcomer, local, expect, address, field, text, result, before, after
):
    page = newcomer(local + address).page
    expect(page.locator(result)).to_contain_text(before)
    page.clock.install()
    page.route("**/screens/*", lambda route: route.abort(), times=1)
    page.fill(field, text)
    expect(page.locator("#failure")).to_contain_text("greyed out")
    page.clock.fast_forward(600_000)
    expect(page.locator("#failure")).to_be_in_viewport()
    expect(page.locator(result)).to_have_css("opacity", "0.35")
    page.click("#failure button")
    expect(page.locator(result)).to_contain_text(after)
    expect(page.locator(result)).to_have_css("opacity", "1")
    expect(page.locator("#failure")).to_be_hidden()


def test_a_computer_whose_request_failed_stops_thinking_and_can_be_asked_again(newcomer, local, expect):
    visitor = newcomer(f"{local}play.html#game=hexapawn&way=second&seed=1")
    page = visitor.page
    page.route("**/screens/*", lambda r: r.abort() if "do=computer" in r.request.post_data else r.continue_())
    page.click("#start")
    expect(page.locator("#failure")).to_be_visible()
    expect(page.get_by_text("is thinking")).to_be_hidden()
    page.unroute("**/screens/*")
    visitor.press("#failure button")
    assert "steps=" in page.url


def test_a_page_that_cannot_be_fetched_is_said(newcomer, local, expect):
    page = newcomer(local).page
    page.route("**/rules.html", lambda route: route.abort(), times=1)
    page.click("nav >> text=Rules")
    page.click("#failure button")
    expect(page.locator("h1")).to_have_text("The rules")


def test_copy_link_has_what_was_typed_before_any_preview_of_it(newcomer, local):
    visitor = newcomer(f"{local}print.html#job=capture")
    visitor.page.wait_for_selector("#copy")
    visitor.page.route("**/screens/*", lambda route: None)
    visitor.page.fill("#field-size", "2x3")
    assert copied_link(visitor.page)["size"] == ["2x3"]
    visitor.page.unroute_all(behavior="ignoreErrors")
    visitor.open("check.html")
    visitor.page.fill("textarea", LEGAL)
    assert copied_link(visitor.page)["log"] == [LEGAL]


def test_a_failed_load_of_python_is_said_and_can_be_tried_again(newcomer, host, expect):
    host.instead[WASM] = None
    page = newcomer(f"{host.home}print.html#job=capture").page
    expect(page.locator("#failure")).to_contain_text("could not be loaded")
    expect(page.locator("#loading")).to_be_hidden()
    host.instead[WASM] = b"<h1>A host's own error page</h1>"
    page.click("#failure button")
    expect(page.locator("#failure")).to_be_visible()
    host.instead[WASM] = (SITE / WASM).read_bytes()  # Served as plain text.
    host.cut = ("reportlab",)
    page.click("#failure button")
    expect(page.locator("#failure")).to_be_visible()
    host.cut = ()
    page.click("#failure button")
    expect(page.locator(".ticket")).to_contain_text("1 sheet")


def test_scripts_that_do_not_start_are_said(newcomer, host, expect):
    host.instead["static/screen.js"] = None
    expect(newcomer(f"{host.home}check.html").page.locator("#unstarted")).to_be_visible()


def test_a_first_verdict_costs_at_most_8_mb(newcomer, host, expect):
    page = newcomer(f"{host.home}check.html", service_workers="block").page
    page.fill("textarea", LEGAL)
    expect(page.locator(".badge")).to_have_text("legal")
    assert [name for name in host.asked if ".xz" in name and "printkit-" not in name] == []
    print(f"Legal: {host.gzipped_bytes_sent():,} bytes.")
    page.fill("textarea", ILLEGAL)
    expect(page.locator(".verdict .paper svg")).to_be_visible()
    print(f"With a fault drawn: {host.gzipped_bytes_sent():,} bytes.")
    assert 5_000_000 < host.gzipped_bytes_sent() <= 8_000_000


def test_after_one_visit_every_screen_works_with_no_signal(newcomer, host, expect):
    visitor = newcomer(host.home)
    page = visitor.page
    expect(page.locator("#kept")).to_be_visible()
    host.cut = ("/",)
    page.goto(f"{host.home}game-hako.html")
    assert visitor.download("#full-kit >> text=A4").startswith(b"%PDF")
    for address in ("rules-steve.html", "fold-3.html", "print.html#job=book&games=pegs"):
        visitor.open(address)
        expect(page.locator("main h1")).to_be_visible()
    assert visitor.download("#save-pdf").startswith(b"%PDF")
    visitor.open(f"check.html#{urlencode({'log': ILLEGAL})}")
    visitor.press("text=Replay")
    expect(page.locator("#slider")).to_be_visible()
    visitor.open("play.html#game=hexapawn&way=second")
    visitor.press("#start")
    assert "steps=" in page.url and visitor.errors == []


def test_a_new_build_is_offered_only_when_whole_and_keeps_what_was_typed(newcomer, host, expect):
    page = newcomer(f"{host.home}check.html").page
    page.fill("textarea", LEGAL)
    expect(page.locator("#kept")).to_be_visible()
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    site = {file.relative_to(SITE).as_posix(): file.read_bytes() for file in SITE.rglob("*.*")}
    del site["service-worker.js"]
    changed = {
        "check.html": site["check.html"].replace(b"</footer>", b"Newer</footer>"),
        "static/look.css": site["static/look.css"] + b"\n",
    }
    host.instead = {"service-worker.js": service_worker(site | changed), "check.html": changed["check.html"]}
    outcome = """async () => {
        const {installing} = await (await navigator.serviceWorker.ready).update();
        await new Promise(resolve => installing.addEventListener("statechange", resolve));
        return installing.state;
    }"""
    assert page.evaluate(outcome) == "redundant"
    host.instead |= changed
    host.asked.clear()
    assert page.evaluate(outcome) == "installed"
    assert set(host.asked) <= {"service-worker.js", *changed}
    expect(page.locator("footer")).not_to_contain_text("Newer")
    page.click("#use")
    expect(page.locator("footer")).to_contain_text("Newer")
    expect(page.locator("textarea")).to_have_value(LEGAL)
    kept = page.evaluate(
        "async home => (await (await caches.open(`printkit ${home}`)).keys()).map(each => each.url)",
        host.home,
    )
    names = [url.removeprefix(host.home).partition("?")[0] for url in kept]
    assert len(names) == len(set(names)) and set(changed) < set(names) < set(site)
