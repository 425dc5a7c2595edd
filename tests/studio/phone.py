"""Play as a browser would use it: each press posts the form on the screen, with that button's value."""

import re
from urllib.parse import parse_qsl

from bs4 import BeautifulSoup

from printkit import check_text
from printkit.studio.app import create_app

CLIENT = create_app().test_client()


class Phone:
    def __init__(self, address="", **values):
        self.show(dict(parse_qsl(address)) | values)

    @classmethod
    def started(cls, address):
        return cls(address, do="start", seed=dict(parse_qsl(address)).get("seed", "1"))

    def show(self, values):
        response = CLIENT.post("/screens/play", data=values)
        assert response.status_code == 200
        self.html = response.text
        self.page = BeautifulSoup(re.sub(r"(?s)<defs>.*?</defs>", "", self.html), "html.parser")
        return self

    @property
    def form(self):
        fields = self.page.select("input[type=hidden], input[checked]")
        return {field["name"]: field["value"] for field in fields}

    def press(self, selector, **typed):
        button = self.page.select_one(selector)
        assert button and not button.has_attr("disabled"), selector
        return self.show(self.form | typed | {button["name"]: button["value"]})

    def tap(self, *names):
        for name in names:
            self.press(f'[data-tap="{name}"]')
        return self

    def type(self, word):
        return self.press("#type", word=word)

    def reload(self):
        return self.show(dict(parse_qsl(self.page.select_one("#screen")["data-address"])))

    def lift_cover(self):
        return self.press(".curtain button")

    def has(self, selector):
        return bool(self.page.select(selector))

    def text(self, selector):
        return " ".join(" ".join(each.get_text(" ") for each in self.page.select(selector)).split())

    def names(self, selector="[data-next]"):
        return [button["data-tap"] for button in self.page.select(f"{selector}[data-tap]")]

    @property
    def steps(self):
        return self.form["steps"].split("_") if "steps" in self.form else []

    def log(self):
        return CLIENT.post("/files/log", data=self.form).text

    def verdict(self):
        (verdict,) = check_text(self.log())
        return verdict
