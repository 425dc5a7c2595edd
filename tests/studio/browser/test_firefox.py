"""The static site in Firefox. Playwright drives only its own build, so this uses Mozilla's Marionette."""

import shutil
import socket

import pytest

pytestmark = pytest.mark.xdist_group("static")

PATIENCE = 120
ILLEGAL = "Game: Hexapawn\na1-a2 c3-c1 b1-b3"


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector, text=""):
        """The first such element, once it is on screen with this text."""
        from marionette_driver import Wait

        script = """const [selector, text] = arguments;
            return [...document.querySelectorAll(selector)].find(each =>
                each.checkVisibility({visibilityProperty: true}) && each.textContent.includes(text))"""
        wait = Wait(self.driver, timeout=PATIENCE, interval=0.3)
        return wait.until(
            lambda driver: driver.execute_script(script, [selector, text]), message=f"{selector} {text}"
        )

    def click(self, selector, text=""):
        self.find("main[data-state]:not([aria-busy])")
        element = self.find(selector, text)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", [element])
        element.click()

    @property
    def log(self):
        return self.find("textarea").get_property("value")


@pytest.fixture
def firefox(browsers_wanted, tmp_path):
    from marionette_driver.marionette import Marionette

    path = shutil.which("firefox-esr") or shutil.which("firefox") or pytest.fail("No Firefox is on PATH.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    driver = Marionette(bin=path, port=port, headless=True, gecko_log=str(tmp_path / "firefox.log"))
    driver.start_session()
    yield Firefox(driver)
    driver.quit(in_app=False)
    driver.cleanup()


def test_a_visit_survives_a_failed_load_a_reload_a_double_click_and_lost_signal(firefox, host):
    driver = firefox.driver
    host.instead["python/pyodide.asm.wasm"] = None
    driver.navigate(f"{host.home}check.html")
    firefox.find("#failure", "could not be loaded")
    firefox.find("textarea").send_keys(ILLEGAL)
    driver.refresh()
    firefox.find("#failure", "could not be loaded")
    assert firefox.log == ILLEGAL

    host.instead.clear()
    firefox.click("#failure button")
    step = firefox.find(".tray button", "c3-c2")
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", [step])
    driver.actions.sequence("pointer", "mouse").click(step).pause(150).click().perform()
    firefox.find("#mended button")
    firefox.find("main[data-state=current]")
    assert firefox.log == ILLEGAL.replace("c3-c1", "c3-c2")

    firefox.find("#kept")
    host.cut = ("/",)
    driver.navigate(f"{host.home}print.html#job=book&games=pegs")
    firefox.find(".ticket", "sheets of")
    firefox.click("nav a", "Rules")
    firefox.click(".menu a", "Hexapawn")
    firefox.click("a", "Play it here")
    firefox.click("#start")
    firefox.click("#tap-a1")
    firefox.click("#tap-a2")
    firefox.find("main[data-state=current]:not(:has([data-due]))")
    assert "steps=a1-a2" in driver.get_url()
