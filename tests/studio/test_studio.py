"""The studio's pages, forms and guards, through Flask's test client. browser/ drives a real browser."""

import re
import shlex
import socket
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from io import BytesIO
from pathlib import Path
from threading import Event, Thread
from urllib.parse import parse_qsl
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest
from openpyxl import Workbook
from werkzeug.datastructures import MultiDict

from printkit.games.catalog import catalog, find_sheet, sheet_names
from printkit.studio import checking
from printkit.studio.app import create_app
from printkit.studio.screens import MOST_BYTES
from printkit.studio.server import guarded_app, open_server

CLIENT = create_app().test_client()
SCRIPT = "<img src=x onerror=f()>"


@pytest.fixture(autouse=True)
def a4(monkeypatch):
    monkeypatch.setenv("PRINTKIT_PAPER", "a4")


def post(path, address="", **more):
    return CLIENT.post(path, data=MultiDict([*parse_qsl(address), *more.items()]))


def screen(name, address="", **more):
    response = post(f"/screens/{name}", address, **more)
    assert response.status_code == 200, response.text
    return response.text


def text_of(page, id):
    return unescape(re.search(rf'id="{id}"[^>]*>([^<]*)', page)[1])


def address_of(page):
    return unescape(re.search(r'data-address="([^"]*)"', page)[1])


@pytest.mark.parametrize("game", list(catalog()), ids=lambda game: game.id)
def test_each_game_is_on_the_shelf_with_its_picture_and_rules(game):
    assert f'href="game-{game.id}.html"' in CLIENT.get("/").text
    assert f'href="rules-{game.id}.html"' in CLIENT.get(f"/game-{game.id}.html").text
    assert "<path" in CLIENT.get(f"/pictures/{game.id}.svg").text


def test_the_shelf_says_what_each_game_fits():
    fits = dict(
        pair[::-1] for pair in re.findall(r'data-fits="(.*?)">\s*<a href="game-(.*?)\.', CLIENT.get("/").text)
    )
    assert {"players=2", "time=15", "paper=1"} <= set(fits["capture"].split())
    assert not {"players=1", "time=5"} & set(fits["capture"].split())


@pytest.mark.parametrize("name", sheet_names())
def test_each_sheet_has_a_field_for_each_option_and_a_preview(name):
    page = screen("print", job=name)
    for option in find_sheet(name).options:
        assert f'name="{option.name}"' in page
    assert 'aria-label="Page 1"' in page and text_of(page, "command").startswith(f"printkit print {name} ")


@pytest.mark.parametrize(
    ("job", "file"),
    [
        ("job=capture&size=3 x 4&title=Zoë's $5 club&copies=2&paper=A5&margin=1cm", "capture.pdf"),
        ("job=kit&games=pegs&games=sprouts&without=rules&ink=mono", "out/all.pdf"),
        ("job=book&games=pegs&booklet=no&booklet=yes&flip=manual", "rules.pdf"),
        ("job=puzzles&games=hexapawn&count=1&copies=2", "puzzles.pdf"),
    ],
)
def test_the_address_and_the_command_give_the_same_pdf(cli, job, file):
    page = screen("print", job)
    assert cli(*shlex.split(text_of(page, "command"))[1:]).code == 0
    assert post("/files/print", address_of(page)).data == Path(file).read_bytes()


def test_sheets_of_paper_count_both_sides_and_copies():
    pages = len(re.findall(r"<figure>", screen("print", "job=playing-cards&only=QS&backs=long-edge")))
    assert pages == 2
    assert "3 sheets of A4" in screen("print", "job=playing-cards&only=QS&backs=long-edge&copies=3")


@pytest.mark.parametrize(
    ("job", "field", "words"),
    [
        ("job=capture&size=0x3", "size", "cannot be '0x3'"),
        ("job=capture&copies=many", "copies", "a whole number from 1 to 100"),
        ("job=capture&margin=99", "margin", "margin"),
        ("job=kit", "games", "at least one game"),
    ],
)
def test_a_bad_value_is_explained_beside_its_field(job, field, words):
    page = screen("print", job)
    assert text_of(page, f"field-{field}-problem") and words in unescape(page)
    assert post("/files/print", job).status_code == 400


def test_several_files_come_as_a_zip():
    response = post("/files/print", "job=capture&copies=2&format=svg")
    assert ZipFile(BytesIO(response.data)).namelist() == ["capture-1.svg", "capture-2.svg"]


def test_a_fault_is_marked_where_it_was_typed_and_one_tap_mends_it():
    log = "Game: Hexapawn\r\na1-a2\r\n\r\nGame: Capture\r\n1.\ta1-b1  b1-a1 # again\r\n"
    page = screen("check", log=log)
    assert (
        '1.\ta1-b1  <mark id="mark-1-5">b1-a1</mark> # again' in page
        and "rules-capture.html#capture." in page
    )
    mended = screen("check", log=log, mend=unescape(re.search(r'name="mend" value="(.*?)"', page)[1]))
    assert "<mark" not in mended and text_of(mended, "tally") == "2 games: 2 legal but unfinished."


def test_a_file_that_is_no_log_is_named_and_the_rest_are_kept():
    files = [(BytesIO(b"\0\1\2\0\0"), "photo.png"), (BytesIO(b"Game: Pegs\nd2-d4"), "../pegs.log")]
    page = CLIENT.post("/screens/check", data={"log": "Game: Hako", "files": files}).text
    assert "photo.png was not read: This is not text" in page and text_of(page, "tally").startswith("2 games")


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("check", {"log": f"Game: Capture\nPlayers: {SCRIPT}, Bo\n</textarea>{SCRIPT}", "name": SCRIPT}),
        ("replay", {"log": f"Game: Capture\nPlayers: {SCRIPT}, Bo\na1-b1 # {SCRIPT}", "step": "1"}),
        ("play", {"log": f"Game: Capture\nPlayers: {SCRIPT}, Bo\na1-b1", "taps": SCRIPT}),
        ("play", {"game": SCRIPT}),
        ("print", {"job": "capture", "title": f'">{SCRIPT}'}),
    ],
)
def test_users_text_stays_text(name, values):
    page = CLIENT.post(f"/screens/{name}", data=values).text
    assert "&lt;img src=x" in page and "<img src=x" not in page


@pytest.mark.parametrize(
    ("name", "address", "words"),
    [
        ("print", "job=chess", "There is no sheet 'chess'"),
        ("play", "log=Game: Pegs&steps=a1-a3", "a1"),
        ("play", "log=Game: Pegs&seed=-1", "seed cannot be"),
        ("play", "log=Game: Capture&computer=all", "leave one for a person"),
        ("play", "game=donsol&puzzle=easy", "Donsol has no puzzles"),
        ("replay", "log=Game: Pegs&number=2", "number cannot be '2'"),
        ("replay", "log=Dear Ann", "Line 1"),
    ],
)
def test_a_broken_address_says_why_and_is_kept(name, address, words):
    page = screen(name, address)
    assert "will not open" in page and words in unescape(page)
    assert parse_qsl(address_of(page)) == parse_qsl(address)


@pytest.mark.parametrize(
    "path",
    [
        "/static/../layout.html.j2",
        "/static/..%2f..%2f__init__.py",
        "/rules-..%2fREADME.html",
        "/fonts/sans.ttf",
    ],
)
def test_no_request_names_a_file(path):
    assert CLIENT.get(path).status_code == 404


def test_a_small_workbook_of_too_much_text_is_refused():
    book, saved = Workbook(), BytesIO()
    for _ in range(40):
        book.active.append(["a" * (MOST_BYTES // 35)])
    book.save(saved)
    page = CLIENT.post("/screens/check", data={"files": (BytesIO(saved.getvalue()), "big.xlsx")}).text
    assert "big.xlsx was not read: That is over" in page and len(page) < MOST_BYTES


def test_oversized_input_is_refused_unread():
    body = BytesIO(b"log=" + b"a" * MOST_BYTES)
    response = CLIENT.post(
        "/screens/check", input_stream=body, content_type="application/x-www-form-urlencoded"
    )
    assert (response.status_code, body.tell()) == (413, 0) and "1 MB" in response.text


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:8314", "Origin": "http://localhost:8314"}, 200),
        ({"Host": "example.test:8314"}, 403),
        ({"Host": "127.0.0.1:9"}, 403),
        ({"Origin": "http://example.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_the_server_answers_only_to_its_own_name_and_origin(headers, status):
    client = guarded_app(8314).test_client()
    assert client.post("/screens/check", headers={"Host": "127.0.0.1:8314"} | headers).status_code == status


def test_long_work_blocks_no_other_request(monkeypatch):
    started, released = Event(), Event()

    def slow(values):
        started.set()
        assert released.wait(60)
        return [], []

    monkeypatch.setattr(checking, "read_logs", slow)
    server, fetch = open_server(0), build_opener(ProxyHandler({})).open
    Thread(target=server.serve_forever, daemon=True).start()
    with ThreadPoolExecutor() as pool:
        long = pool.submit(fetch, f"http://127.0.0.1:{server.port}/screens/check", b"log=")
        assert started.wait(60)
        assert b"Capture" in fetch(f"http://127.0.0.1:{server.port}/", timeout=30).read() and not long.done()
        released.set()
        assert long.result().status == 200
    server.shutdown()


def test_a_port_in_use_is_one_sentence(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = cli("studio", "--no-browser", "--port", taken.getsockname()[1])
    assert run.code == 2 and run.err.startswith("printkit: --port cannot be") and run.err.count("\n") == 1


@pytest.mark.parametrize(("steps", "has_fault"), [("a1-a2", False), ("a1-a3", True)])
def test_the_replay_to_download_announces_a_fault_only_if_there_is_one(steps, has_fault):
    page = post("/files/replay", log=f"Game: Hexapawn\n{steps} # well played", format="html").text
    assert ("This log has a fault" in page) == has_fault and 'data-step="step-1"' in page


def test_a_file_that_could_not_be_sent_again_is_refused_when_it_is_opened():
    log = "Game: Pegs  # " + "é" * (MOST_BYTES // 4)
    page = screen("check", files=(BytesIO(log.encode()), "big.log"))
    assert "big.log was not read: That is over" in page and "log=" not in address_of(page)


def test_puzzles_with_the_seed_cleared_download_as_they_were_shown():
    address = "job=puzzles&games=hexapawn&count=1"
    seed = re.search(r'name="shown-seed" value="(\d+)"', page := screen("print", address, seed=""))[1]
    assert f"--seed {seed} " in text_of(page, "command")
    cleared = post("/files/print", f"{address}&shown-seed={seed}", seed="")
    assert cleared.data == post("/files/print", address, seed=seed).data
