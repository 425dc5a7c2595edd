"""What the screens say is so, and Check loses and leaks nothing."""

import lzma
import mimetypes
import re
import subprocess
import sys
from html import unescape
from io import BytesIO
from urllib.parse import parse_qsl, unquote
from zipfile import ZipFile

import pytest
from pypdf import PdfReader
from werkzeug.datastructures import MultiDict

from printkit.studio import checking
from printkit.studio.app import create_app
from printkit.studio.screens import without_flags

CLIENT = create_app().test_client()
TWO_FAULTS = "Game: Hexapawn\na1-a2 c3-c1 b1-b3"


def screen(name, address=(), **more):
    response = CLIENT.post(f"/screens/{name}", data=MultiDict([*address, *more.items()]))
    assert response.status_code == 200, response.text
    return response.text


def address_of(page):
    return parse_qsl(unescape(re.search(r'data-address="([^"]*)"', page)[1]))


def mends_in(page):
    return [unescape(value) for value in re.findall(r'name="mend" value="(.*?)"', page)]


def pages_of(response):
    return [page.extract_text() for page in PdfReader(BytesIO(response.data)).pages]


def test_a_step_that_is_sent_twice_mends_only_its_own_fault():
    mend = mends_in(screen("check", log=TWO_FAULTS))[0]
    once = address_of(screen("check", log=TWO_FAULTS, mend=mend))
    assert dict(once)["log"] == "Game: Hexapawn\na1-a2 c3-c2 b1-b3"
    assert address_of(screen("check", once, mend=mend)) == once


def test_steps_are_undone_one_by_one():
    page = screen("check", log=TWO_FAULTS)
    logs = []
    for _ in range(2):
        logs.append(dict(address_of(page))["log"])
        page = screen("check", address_of(page), mend=mends_in(page)[0])
    for log in reversed(logs):
        page = screen("check", address_of(page), undo="")
        assert dict(address_of(page))["log"] == log
    assert 'name="undo"' not in page


@pytest.mark.parametrize("mend", ["", "[1]", "null", '[9,1,1,"G","x"]', '[1,9,1,"G","x"]', '[1,2,1,"b","x"]'])
def test_a_step_for_some_other_log_changes_nothing(mend):
    assert dict(address_of(screen("check", log=TWO_FAULTS, mend=mend)))["log"] == TWO_FAULTS


def test_no_step_is_offered_for_a_misspelt_name():
    page = screen("check", log="Game: Hexapawn\nPlayers: Ann, Søren\na1-a2 c3-c2\nSorem resigns")
    assert "<mark" in page and mends_in(page) == []


@pytest.mark.parametrize(("steps", "last"), [("a1-a2 c3-c2 a2xb3", "3"), ("a1-a2 c3-c1", "2")])
def test_a_replays_address_holds_its_own_game_and_nothing_else(steps, last):
    chat = f"Game: Pegs\nd2-d4\n\nGame: Hexapawn\nPlayers: Ann, Bo\n{steps} # the key is under the mat\n"
    page = screen("replay", [("name", "private.txt")], log=chat, number="2", step=last)
    assert not re.search("Pegs|d2-d4|the mat|private", page)
    assert dict(address_of(page))["step"] == last and screen("replay", address_of(page)) == page


def test_playing_on_carries_only_that_game():
    page = screen("check", log="Game: Pegs\nd2-d4\n\nGame: Hexapawn\na1-a2 # the key is under the mat")
    link = re.findall(r'href="play.html#([^"]*)">Play on', page)[1]
    address = str(address_of(screen("play", parse_qsl(unescape(link)))))
    assert "a1-a2" in address and not re.search("Pegs|the mat", address)


def test_what_a_zip_leaves_unread_is_said_until_the_standings_are_printed():
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        archive.writestr("chat.txt", "Game: Hexapawn\nPlayers: Ann, Bo\nResult: Bo")
        archive.writestr("board.jpg", "")
    address = address_of(screen("check", files=(BytesIO(packed.getvalue()), "club.zip")))
    page = screen("check", address)
    assert "club.zip, board.jpg was not read" in page and 'class="badge reported"' in page
    assert "Counted, but not refereed" in page and 'data-page="replay.html"' not in page
    assert "board.jpg" in "".join(pages_of(CLIENT.post("/files/standings", data=MultiDict(address))))


def test_a_name_that_no_font_has_is_shown_as_typed():
    log = "Game: Capture\nPlayers: Ann, 李明\nSize: 1x1\na1-b1 a1-a2 a2-b2 b1-b2 a1-b1"
    for page in (screen("check", log=log), screen("replay", log=log, step="4")):
        assert "will not open" not in page and "李明" in page


def test_on_paper_such_a_name_is_spelt_in_latin_letters_and_that_is_said():
    log = "Game: Hexapawn\nPlayers: Ann, 李明\na1-a2 c3-c2 a2xb3"
    for file in ("standings", "replay"):
        response = CLIENT.post(f"/files/{file}", data={"log": log, "format": "pdf"})
        assert "LiMing" in pages_of(response)[0].replace(" ", "")
        assert "李明" in unquote(response.headers["Printkit-Notices"])


def test_a_games_page_gives_each_kits_own_sheets_and_needs():
    page = CLIENT.get("/game-hexris.html").text
    links = re.findall(r'href="(kits/.*?)".*?(\d+) sheets?<', page)
    assert len(links) == 4
    for link, sheets in links:
        reader = PdfReader(BytesIO(CLIENT.get(f"/{link}").data))
        assert len(reader.pages) == int(sheets)
    assert "You also need: scissors" in page and "on card" in page


def test_the_shelf_gives_both_figures_and_copies_of_the_sampler():
    page = CLIENT.get("/").text
    assert re.search(r"\d+ sheets of A4, or \d+ for the quick kit", page)
    sampler = parse_qsl(unescape(re.search(r'href="print.html#(job=sampler.*?)"', page)[1]))
    assert "15 sheets" in screen("print", sampler)


def test_a_kit_has_the_fields_that_change_it_and_no_others():
    assert 'name="texture"' in screen("print", job="kit", games="hako")
    pegs = screen("print", job="kit", games="pegs", board="triangle", quick="yes")
    assert "--board triangle --quick" in pegs
    assert 'name="texture"' not in pegs and 'name="backs"' not in pegs


def test_messages_name_fields_and_not_flags():
    page = unescape(screen("print", job="capture", size="12x12", paper="a5", **{"per-page": "6"}))
    assert "Per page 6 leaves no room" in page and "“Strip” turned off" in page and "--no-" not in page
    assert without_flags("Title cannot be '--my club': use --back-offset.") == (
        "Title cannot be '--my club': use “Back offset”."
    )


def test_print_these_rules_gives_the_one_chapter():
    link = re.search(r'href="print.html#([^"]*)">Print these rules', CLIENT.get("/rules-capture.html").text)
    pages = pages_of(CLIENT.post("/files/print", data=MultiDict(parse_qsl(unescape(link[1])))))
    assert len(pages) <= 3 and "Capture" in pages[0] and "Contents" not in "".join(pages)


def test_scripts_are_scripts_whatever_the_system_calls_them(monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    assert CLIENT.get("/static/studio.js").mimetype == "text/javascript"
    assert CLIENT.get("/static/studio.css").mimetype == "text/css"


def test_a_fault_of_our_own_is_owned_up_to(monkeypatch):
    monkeypatch.setattr(checking, "read_logs", None)
    response = CLIENT.post("/screens/check")
    assert response.status_code == 500 and response.text.startswith("printkit went wrong")


def test_a_bundle_is_fetched_once_and_only_when_a_file_of_it_is_opened(tmp_path):
    stored = BytesIO()
    with ZipFile(stored, "w") as archive:
        archive.writestr("late/__init__.py", "from late.part import WORD")
        archive.writestr("late/part.py", "WORD = 'here'")
    (tmp_path / "late.xz").write_bytes(lzma.compress(stored.getvalue()))
    (tmp_path / "bundles.json").write_text('{"late.xz": ["late/__init__.py", "late/part.py"]}')
    program = """if True:
        import os
        from printkit.studio.on_demand import install
        install(os.getcwd(), lambda name: print("fetched") or open(name, "rb").read())
        print("started")
        import late
        print(late.WORD)"""
    run = subprocess.run([sys.executable, "-Bc", program], cwd=tmp_path, capture_output=True, text=True)
    assert run.stdout.split() == ["started", "fetched", "here"], run.stderr


def test_a_legal_verdict_loads_no_library_for_pictures_or_paper():
    program = """if True:
        import sys
        from printkit.studio.worker import answer
        assert answer("screens/check", "application/x-www-form-urlencoded", b"log=Game: Pegs")[0] == 200
        print(*sys.modules)"""
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout.split()
    assert "flask" in loaded
    assert not {"reportlab", "fontTools", "pyphen", "openpyxl", "bs4", "anyascii"} & set(loaded)
