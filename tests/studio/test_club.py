"""Club, as a browser would use it, beside the command."""

from io import BytesIO
from pathlib import Path
from urllib.parse import parse_qsl
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup
from werkzeug.datastructures import MultiDict

from tests.studio.phone import CLIENT

NAMES = "1. Lee, Ann\n2. Sam\n3. Sam K\n4. Zoë\n5. Tom"


class Club:
    def __init__(self):
        self.show(MultiDict())

    def show(self, values):
        response = CLIENT.post("/screens/club", data=values)
        assert response.status_code == 200
        self.page = BeautifulSoup(response.text, "html.parser")
        return self

    def values(self, selector=None, **typed):
        fields = self.page.select("input[type=hidden], input[type=text], input[checked]")
        values = MultiDict((field["name"], field["value"]) for field in fields)
        values["players"] = self.page.textarea.string
        values["game"] = self.page.select_one("[selected]")["value"]
        for name, value in typed.items():
            values[name] = value
        if selector:
            button = self.page.select_one(selector)
            values[button["name"]] = button["value"]
        return values

    def press(self, selector=None, **typed):
        return self.show(self.values(selector, **typed))

    def reload(self):
        address = self.page.select_one("#screen")["data-address"]
        return self.show(MultiDict(parse_qsl(address, keep_blank_values=True)))

    def open(self, name, data):
        return self.press(files=(BytesIO(data), name))

    def save(self, selector):
        response = CLIENT.post("/files/club", data=self.values(selector))
        assert response.status_code == 200, response.text
        return response.data

    def text(self, selector):
        return [" ".join(each.get_text(" ").split()) for each in self.page.select(selector)]

    def chosen(self):
        return self.text(".pairings [aria-pressed=true]")


@pytest.fixture
def club():
    return Club().press(players=NAMES).press("#pair-1", size="3x3")


def test_the_studio_and_the_command_make_the_same_files(club, cli):
    Path("names.txt").write_text(NAMES, "utf-8")
    cli("pair", "club", "--players", "names.txt", "--game", "capture", "--size", "3x3")
    assert (
        ZipFile(BytesIO(club.save("#save-event"))).read("round-1.xlsx")
        == Path("club/round-1.xlsx").read_bytes()
    )
    assert club.save("#print-round") == Path("club/round-1.pdf").read_bytes()
    club.press("#result-1-1-1").press("#result-1-2-3")
    ZipFile(BytesIO(club.save("#save-event"))).extractall("club")
    assert cli("pair", "club").code == 0
    assert club.press("#pair-2").save("#print-round") == Path("club/round-2.pdf").read_bytes()
    cli("standings", "club", "--certificates", "-o", "wall.pdf")
    assert club.save("#save-certificates") == Path("wall.pdf").read_bytes()


def test_a_result_can_be_changed_and_survives_a_reload(club):
    club.press("#result-1-1-0").press("#result-1-1-2").press("#result-1-2-5").reload()
    assert club.chosen() == ["Draw", "Neither came"]
    assert "no result for table 2" in club.press("#result-1-2-6").press("#pair-2").text("#messages")[0]


def test_a_second_tap_pairs_no_further_round(club):
    club.press("#result-1-1-0").press("#result-1-2-0")
    assert club.press("#pair-2").press(pair="2").text("h1") == ["Round 2"] and club.text("#messages") == [""]


def test_a_round_with_no_results_is_taken_back_for_a_latecomer(club):
    club.press("#unpair-1").reload()
    assert "5 players" in club.text("#roll")[0]
    club.press("#pair-1", players=NAMES + "\nLate")
    assert len(club.text(".pairings li")) == 3
    assert club.press("#result-1-1-0").press(unpair="1").chosen() == ["Ann Lee"]


def test_a_setting_belongs_to_its_game(club):
    assert club.reload().values()["size"] == "3x3"
    assert club.press(size="5x5").reload().values()["size"] == "5x5"
    assert club.press(game="pipelayer").reload().values()["size"] == "5"


def test_a_saved_event_opens_and_is_not_opened_over(club):
    saved = club.press("#result-1-1-0").save("#save-event")
    other = Club().open("event.zip", saved)
    assert other.chosen() == ["Ann Lee"] and other.values()["size"] == "3x3"
    other.press("#result-1-2-2").open("event.zip", saved)
    assert other.chosen() == ["Ann Lee", "Draw"] and "round-1.xlsx already" in other.text("#messages")[0]
    assert Club().open("event.zip", other.save("#save-event")).chosen() == ["Ann Lee", "Draw"]


def test_a_tap_keeps_the_rest_of_a_sheet_that_was_filled_in_elsewhere():
    sheet = "Round;Table;Game;Player 1;Player 2;Winner;Moves;Venue\r\n"
    sheet += '1;1;Hexapawn;Al;Bo;;"a1-a2 c3-c2\r\na2xb3";Hall\r\n1;2;Hexapawn;Cy;Di;;a1-a3;Annex\r\n'
    club = Club().open("round-1.csv", sheet.encode())
    assert club.chosen() == ["Al"] and "line 4" in club.text(".pairings .bad")[0]
    club.press("#moves-1-2").press("#result-1-2-1").press("#result-1-1-0")
    assert club.chosen() == ["Al", "Di"]
    saved = ZipFile(BytesIO(club.save("#save-event"))).read("round-1.csv").decode()
    assert "a2xb3" in saved and "Di,Di,,Annex" in saved


def test_a_file_of_names_fills_the_list():
    club = Club().open("class.csv", b"Surname,First name\nLee,Ann\nReed,Tom")
    assert club.text("#roll") == ["2 players: Ann Lee, Tom Reed."]


def test_a_single_workbook_opens_and_is_saved_as_it_came(club):
    sheet = ZipFile(BytesIO(club.press("#result-1-1-0").save("#save-event"))).read("round-1.xlsx")
    other = Club().open("round-1.pdf", club.save("#print-round")).open("round-1.xlsx", sheet)
    assert other.text("#messages") == [""]
    assert ZipFile(BytesIO(other.save("#save-event"))).read("round-1.xlsx") == sheet
