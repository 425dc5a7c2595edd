"""Each of the studio's jobs, on a phone's screen, through the local server and through the static site."""

import shlex
from io import BytesIO
from pathlib import Path
from random import Random
from urllib.parse import parse_qsl

import pytest
from openpyxl import Workbook

from printkit import check_text
from printkit.games.catalog import catalog
from printkit.play.puzzles import make_puzzles
from printkit.play.session import Session
from printkit.play.table import GameTable

EXAMPLES = Path(__file__).parents[3] / "examples"
MOST_TAPS = 400
SHORT_GAMES = {"capture": "size=2x2", "pipelayer": "size=3", "phutball": "size=7x5", "six-sigma": "floors=1"}


def test_the_shelf_narrows_and_two_taps_give_a_kit(studio, expect, cli):
    page = studio.page
    studio.open("index.html")
    page.select_option("[name=players]", "4")
    expect(page.locator("[data-fits]:visible h2")).to_have_text(["Domino Hunt"])
    assert page.url.endswith("#players=4")
    page.select_option("[name=players]", "")
    studio.press(".shelf a:has-text('Capture')")
    kit = studio.download("#full-kit >> text=Letter")
    cli("kit", "capture", "--paper", "letter", "-o", ".")
    assert kit == Path("capture.pdf").read_bytes()


@pytest.mark.parametrize(
    ("job", "file"),
    [
        ("job=capture&size=3x4&title=Zo%C3%AB%27s+club&copies=2", "capture.pdf"),
        ("job=decktet&backs=long-edge&ink=mono", "decktet.pdf"),
        ("job=hako-sonobe&dice=1", "hako-sonobe.pdf"),
        ("job=kit&games=hexapawn&with=record&paper=letter", "out/hexapawn.pdf"),
        ("job=book&games=pegs&booklet=yes", "rules.pdf"),
        ("job=puzzles&games=hexapawn&count=2&seed=7", "puzzles.pdf"),
    ],
)
def test_a_pdf_has_the_bytes_of_the_command_that_is_shown(studio, cli, job, file):
    studio.open(f"print.html#{job}")
    assert studio.page.locator(".pages figure svg").count()
    pdf = studio.download("#save-pdf")
    assert cli(*shlex.split(studio.page.inner_text("#command"))[1:]).code == 0
    assert pdf == Path(file).read_bytes()


def test_the_preview_and_the_address_follow_the_form(studio, expect):
    page = studio.page
    studio.open("print.html")
    studio.press("a[href$='job=capture']")
    before = page.inner_html(".pages")
    page.fill("#field-size", "99x99")
    expect(page.locator("#field-size-problem")).to_contain_text("cannot be '99x99'")
    expect(page.locator("#save-pdf")).to_be_disabled()
    page.fill("#field-size", "2x3")
    expect(page.locator("#command")).to_contain_text("--size 2x3")
    expect(page.locator("#field-size")).to_be_focused()
    assert page.inner_html(".pages") != before and "size=2x3" in page.url
    studio.press("#field-paper-letter")
    expect(page.locator(".ticket")).to_contain_text("1 sheet of Letter")
    expect(page.locator("#field-paper")).to_have_value("letter")


def test_a_download_has_what_was_tapped_just_before(studio, cli):
    page = studio.page
    studio.open("print.html#job=kit&games=hexris&paper=a4")
    page.click("#field-paper-letter")
    page.fill("#field-copies", "2")
    pdf = studio.download("#save-pdf")
    cli("kit", "hexris", "--paper", "letter", "--copies", 2, "-o", ".")
    assert pdf == Path("hexris.pdf").read_bytes()


def test_a_fold_moves_and_the_cube_turns(studio, expect):
    page = studio.page
    studio.open("fold.html")
    studio.press("text=Start folding")
    page.click("text=Watch it")
    expect(page.locator("#frames > :last-child")).to_be_visible()
    assert page.inner_html("#frames > :first-child") != page.inner_html("#frames > :last-child")
    page.keyboard.press("ArrowRight")
    expect(page.locator("h1 .number")).to_have_text("2")
    studio.open("fold-24.html")
    page.click("text=Turn it about")
    pictures = {page.evaluate("solid.toDataURL()")}
    page.press("#solid", "ArrowRight")
    pictures.add(page.evaluate("solid.toDataURL()"))
    page.drag_and_drop("#solid", "h1")
    pictures.add(page.evaluate("solid.toDataURL()"))
    assert len(pictures) == 3


def test_a_fault_is_marked_and_clears_as_it_is_corrected(studio, expect):
    page = studio.page
    studio.open("check.html")
    page.fill("textarea", "Game: Hexapawn\nPlayers: <b>Ann, Bo\na1-a2 c3-c1")
    expect(page.locator(".editor mark")).to_have_text("c3-c1")
    expect(page.locator(".verdict h3")).to_contain_text("<b>Ann")
    assert page.locator(".verdict .paper svg").count() == 1
    studio.press(".verdict button:text-is('c3-c2')")
    expect(page.locator("textarea")).to_have_value("Game: Hexapawn\nPlayers: <b>Ann, Bo\na1-a2 c3-c2")
    page.press("textarea", "Control+End")
    page.keyboard.type(" a2-a3")
    expect(page.locator(".editor mark")).to_have_text("a2-a3")
    rule = page.locator(".verdict p a")
    name = rule.get_attribute("href").partition("#")[2]
    rule.click()
    expect(page.locator(".target")).to_have_id(name)
    expect(page.locator(".target")).to_be_in_viewport()
    page.go_back()
    expect(page.locator(".editor mark")).to_have_text("a2-a3")
    page.fill("textarea", "Game: Hexapawn\na1-a2 c3-c2 a2xb3")
    expect(page.locator(".badge")).to_have_text("legal")
    assert page.locator(".editor mark").count() == 0


def test_a_late_fault_is_a_tap_away_and_back_returns_to_it(studio, expect):
    page = studio.page
    studio.open("check.html")
    page.fill("textarea", "Game: Hexapawn\na1-a2 c3-c2 a2xb3\n" * 15 + "Game: Hexapawn\na1-a3\n" * 5)
    page.click("#first-fault")
    expect(page.locator("#game-16 h3")).to_be_in_viewport()
    page.click("#game-16 .line")
    expect(page.locator(".editor mark").first).to_be_in_viewport()
    studio.press("#game-16 p a")
    page.go_back()
    expect(page.locator("#game-16 p a")).to_be_in_viewport()


def test_what_was_typed_outlives_the_page_before_python_answers(studio, expect):
    studio.open("check.html")
    studio.page.fill("textarea", "Game: Pegs\nd2-d4")
    studio.open("rules.html")
    studio.page.go_back()
    expect(studio.page.locator("textarea")).to_have_value("Game: Pegs\nd2-d4")


def test_files_and_a_workbook_lead_to_standings_replay_and_review(studio, expect):
    page, book, saved = studio.page, Workbook(), BytesIO()
    for row in (["Game", "Hexapawn"], ["Players", "Cy, Bo"], ["a1-a2", "c3-c2"], ["a2xb3"]):
        book.active.append(row)
    book.save(saved)
    files = {
        "club.xlsx": saved.getvalue(),
        "ann.log": (EXAMPLES / "hexapawn.log").read_text().encode("utf-16"),
    }
    studio.open("check.html")
    page.set_input_files("[type=file]", [{"name": n, "mimeType": "", "buffer": b} for n, b in files.items()])
    expect(page.locator("#tally")).to_have_text("2 games: 2 legal.")
    page.click("#standings summary")
    expect(page.locator("#standings table").first).to_contain_text("Cy")
    assert b"Cy" in studio.download("#save-csv")
    studio.press("#log-1 >> text=Review")
    studio.press("#slip-2")
    expect(page.locator("#caption")).to_contain_text("c3-c2 loses")
    studio.press("#next")
    assert "step=3" in page.url
    assert b"c3-c2 loses" in studio.download("#save-html")


def test_a_dropped_file_is_checked(studio, expect):
    studio.open("check.html")
    files = studio.page.evaluate_handle(
        "text => { const sent = new DataTransfer(); sent.items.add(new File([text], 'a.log')); return sent }",
        (EXAMPLES / "hako-mistake.log").read_text(),
    )
    studio.page.dispatch_event("h1", "drop", {"dataTransfer": files})
    expect(studio.page.locator(".badge")).to_have_text("illegal")


def play_out(studio, rng):
    """Tap at random among what is offered, and return the log's verdict."""
    choices = studio.page.locator("button[data-next]")
    for _ in range(MOST_TAPS):
        if not (count := choices.count()):
            break
        # Dropping a card at once keeps Hexris short.
        is_dropped = "Hexris" in studio.page.title() and studio.page.locator("#tap-down[data-next]").count()
        (studio.page.locator("#tap-down") if is_dropped else choices.nth(rng.randrange(count))).click()
        studio.wait()
    (verdict,) = check_text(studio.download("#save").decode())
    return verdict


def computers_taps(game):
    """For a game that random taps need never end."""
    table = GameTable(
        Session.start(catalog().find(game), dict(parse_qsl(SHORT_GAMES.get(game, ""))), None, 1), [0], 1
    )
    while table.session.actor is not None:
        table.advance()
    words = map(table.session.spell, table.match.steps)
    return [word.rpartition("-")[2] for word in words if not word.startswith("[")]


@pytest.mark.parametrize("game", [game.id for game in catalog()])
def test_a_whole_game_by_taps_passes_check(studio, game):
    studio.open(f"play.html#game={game}&seed=1&{SHORT_GAMES.get(game, '')}")
    studio.press("#start")
    for name in computers_taps(game) if game in ("steve", "six-sigma") else ():
        studio.press(f"#tap-{name}")
    verdict = play_out(studio, Random(1))
    assert (verdict.game, verdict.status) == (game, "legal") and verdict.outcome != "unfinished"


@pytest.mark.parametrize("setup", ["game=donsol&way=real", "game=domine&way=screen"])
def test_a_real_table_and_a_shared_screen(studio, setup):
    studio.open(f"play.html#{setup}&seed=1")
    studio.press("#start")
    verdict = play_out(studio, Random(1))
    assert verdict.status == "legal" and verdict.outcome != "unfinished"


def test_keyboard_hint_undo_and_reload(studio, expect):
    page = studio.page
    studio.open("play.html#game=hexapawn&way=screen")
    page.press("#start", "Enter")
    expect(page.locator(".board button:focus")).to_have_count(1)
    page.focus("#tap-a1")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#tap-b1")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(page.locator("#news")).to_contain_text("b2")
    page.reload()
    expect(page.locator("#news")).to_contain_text("b2")
    studio.press("#hint")
    expect(page.locator(".notice")).to_contain_text("can win")
    assert page.locator(".board .hinted").count() == 1
    studio.press("#undo")
    assert "steps=" not in page.url
    studio.open("play.html")
    studio.press("[data-resume]")
    expect(page.locator("#tap-a1")).to_be_visible()


def test_quick_presses_all_count(studio):
    studio.open("play.html#game=hexris&seed=1")
    studio.press("#start")
    for key in ("ArrowLeft", "a", "ArrowRight"):
        studio.page.keyboard.press(key)
    studio.wait()
    assert studio.page.url.endswith("_left_a_right")


def test_a_puzzle_is_solved_by_taps(studio, expect):
    puzzle = next(make_puzzles(catalog().find("capture"), "easy", 1, 3))
    studio.open("play.html#game=capture&puzzle=easy&seed=3")
    studio.press(f".board button:not(#tap-{puzzle.answer[0]})")
    expect(studio.page.locator(".status")).to_contain_text("Not quite")
    studio.press("#restart")
    studio.press(f"#tap-{puzzle.answer[0]}")
    expect(studio.page.locator(".notice.good")).to_have_text(puzzle.why)


@pytest.mark.xdist_group("local")
def test_the_static_shelf_is_light_and_needs_no_python(static, newcomer, expect):
    visitor = newcomer(static, service_workers="block")
    page = visitor.page
    page.locator("footer").scroll_into_view_if_needed()
    page.wait_for_load_state("networkidle")
    sizes = "performance.getEntries().map(entry => entry.decodedBodySize ?? 0)"
    assert 100_000 < sum(page.evaluate(sizes)) < 500_000
    visitor.press(".shelf a:has-text('Hako')")
    assert visitor.download("#full-kit >> text=A4").startswith(b"%PDF")
    visitor.press("text=Full rules")
    expect(page.locator("h1")).to_have_text("Hako")
    assert not any("/python/" in url for url in visitor.requests)
    visitor.press("nav >> text=Check")
    expect(page.locator("#loading progress[value]")).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()
    visitor.check()


def test_long_work_neither_freezes_the_page_nor_holds_up_the_next_job(studio, expect):
    studio.open("print.html#job=puzzles&games=capture&count=1&seed=1")
    studio.page.fill("#field-count", "12")
    studio.page.check("#field-level-hard input")
    expect(studio.page.locator("main")).to_have_attribute("aria-busy", "true")
    studio.press("nav >> text=Check")
    studio.page.fill("textarea", "Game: Pegs\nd2-d4")
    expect(studio.page.locator(".badge")).to_have_text("legal")
