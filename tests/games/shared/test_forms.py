"""Record forms: legal logs when blank and when filled in, and never printed over once they are."""

import csv
import shutil
from itertools import groupby
from pathlib import Path

import openpyxl
import pytest

from printkit import check_file, check_text
from printkit.drawing.shapes import Text, flatten, pieces
from printkit.games.catalog import catalog
from printkit.model.form import FORM
from printkit.model.rules import CHANCE
from printkit.play.session import Session
from tests.small_type import small_type_by_page
from tests.support import match, printout

EXAMPLES = Path(__file__).parents[3] / "examples"
FIRST_FORMS = Path(__file__).parents[2] / "first_release" / "forms"
LUCK, CHOICES = {"Deal", "Draw", "Roll", "Dominoes", "Cards"}, {"Move", "Fight", "Then", "P1", "P2"}

every_game = pytest.mark.parametrize("game", [game.id for game in catalog()])
both_formats = pytest.mark.parametrize("path", [Path("form.csv"), Path("form.xlsx")], ids=str)


def load(path):
    if path.suffix == ".csv":
        return list(csv.reader(path.read_text("utf-8-sig").splitlines()))
    return [[cell or "" for cell in row] for row in openpyxl.load_workbook(path).active.values]


def store(path, rows):
    if path.suffix == ".csv":
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
    else:
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)


def fill_in(path, game):
    """Copies the game's example into its form, from left to right and down. Returns the match."""
    session = Session.resume((EXAMPLES / f"{game}.log").read_text("utf-8"))
    played, rows = session.match, load(path)
    values = {f"{each.header}:": (each, played.values[each.keyword]) for each in played.game.options}
    for row in rows:
        if row[0] in values and values[row[0]][1] is not None:
            row[1] = values[row[0]][0].spell(values[row[0]][1])
    top = next(index for index, row in enumerate(rows) if "Move" in row or "P1" in row)
    headings, done = rows[top], 0
    for row in rows[top + 1 :]:
        if row[0] == "e.g.":
            continue
        if row[0] == "Score:":
            score = played.rules.standing(played.states[done]).score
            row[1 : 1 + len(score)] = map(str, score)
        else:
            done = fill_row(row, headings, session, done)
        if done == len(played.steps):
            break
    store(path, rows)
    return played


def fill_row(row, headings, session, done):
    steps, is_solo = session.match.steps, session.rules.seats == 1
    for place, heading in enumerate(headings):
        while done < len(steps) and heading in LUCK | CHOICES:
            mover, word = session.mover_of(done), session.spell(steps[done])
            if mover == CHANCE and LUCK.isdisjoint(headings) and heading == "Move":
                row[place] += word
            elif (mover == CHANCE) != (heading in LUCK) or (
                row[place] and not (is_solo and heading in CHOICES)
            ):
                break
            else:
                row[place] = f"{row[place]} {word.strip('[]') if mover == CHANCE else word}".strip()
            if "Who" in headings and mover != CHANCE:
                assert row[1] in ("", f"P{mover + 1}")
                row[1] = f"P{mover + 1}"
            done += 1
    return done


@every_game
@both_formats
def test_a_form_is_a_legal_log_when_blank_and_when_filled_in(cli, game, path):
    cli("print", "record", "--game", game, "-o", path)
    (blank,) = check_file(path)
    assert (blank.status, blank.game, blank.steps) == ("legal", game, 0) and len(blank.notes) <= 1
    played = fill_in(path, game)
    (filled,) = check_file(path)
    assert (filled.error, filled.steps, filled.score) == (None, len(played.steps), played.standing.score)
    assert not [note for note in filled.notes if "Result:" not in note]


@pytest.mark.parametrize("game", ["donsol", "hexris", "domine", "capture"])
def test_a_false_checkpoint_is_found_on_its_own_row(cli, game):
    path = Path("form.csv")
    cli("print", "record", "--game", game, "-o", path)
    fill_in(path, game)
    rows = load(path)
    first = next(index for index, row in enumerate(rows) if row[0] == "Score:")
    rows[first][1] = str(int(rows[first][1]) + 1)
    store(path, rows)
    (found,) = check_file(path)
    assert (found.status, found.error.line) == ("illegal", first + 1)


@pytest.mark.parametrize("game", ["donsol", "hako", "six-sigma"])
def test_the_first_releases_forms_still_check_when_filled_in(cli, game):
    shutil.copy(FIRST_FORMS / f"{game}.csv", "filled.csv")
    # Six Sigma's had no numbered rows.
    store(Path("filled.csv"), [*load(Path("filled.csv")), *(["", "", ""] for _ in range(20))])
    played = fill_in(Path("filled.csv"), game)
    (found,) = check_file("filled.csv")
    assert (found.error, found.steps) == (None, len(played.steps))


@both_formats
def test_play_goes_on_from_a_filled_in_form_and_loses_none_of_it(cli, path):
    cli("print", "record", "--game", "hexapawn", "-o", path)
    rows = load(path)
    next(row for row in rows if row[0] == "1")[1] = "b1-b2"
    store(path, rows)
    assert cli("play", "--resume", path, "--computer", "all").code == 0
    found = [verdict for each in Path().iterdir() for verdict in check_file(each)]
    assert {each.status for each in found} == {"legal"} and max(each.steps for each in found) > 1
    assert load(path)[: len(rows)] == rows


def test_a_title_for_a_spreadsheet_gets_a_message(cli):
    assert "--title" in cli("print", "record", "--title", "Club", "-o", "form.csv").err


@every_game
def test_the_example_rows_are_the_start_of_a_legal_game(game):
    form, lines = catalog().find(game).part(FORM), [f"Game: {game}"]
    if form.layout:
        session = Session.resume((EXAMPLES / f"{game}.log").read_text("utf-8"))
        lines.append(session.spell(session.match.steps[0]))
    for sample in form.samples:
        cells = {each.heading: text for each, text in zip(form.columns, sample, strict=True) if text}
        steps = [f"[{text}]" if key in LUCK else text for key, text in cells.items() if key in LUCK | CHOICES]
        lines.append(" ".join(steps))
    played = match("\n".join(lines))
    for own in {"Health", "Points"} & set(cells):
        assert int(cells[own]) == played.standing.score[0]


def handwriting(leaves, game):
    """The game's example, written into the form's own places: for each page, (x, y, words)."""
    session = Session.resume((EXAMPLES / f"{game}.log").read_text("utf-8"))
    played, done, pages = session.match, 0, []
    form = played.game.part(FORM)
    headings = ["No", *(each.heading for each in form.columns)]
    values = {f"{each.header}:": (each, played.values[each.keyword]) for each in played.game.options}
    for leaf in leaves:
        written = []
        cells = [piece.box.centre for piece in pieces(leaf.drawing.shapes) if piece.name == "move"]
        scores = [(x, y) for x, y, words in printed(leaf) if words == "Score:"]
        for x, y, words in printed(leaf):
            option, value = values.get(words, (None, None))
            if value is not None and option.spell(value) != option.default:
                written.append((x + 20, y, option.spell(value)))
        if form.layout:
            dealt, done = session.spell(played.steps[0]).strip("[]").split(), 1
            written += [(*cells.pop(0), card) for card in dealt]
        for _, run in groupby(cells, lambda cell: round(cell[1])):
            row, before = list(run), done
            if any(0 < row[0][0] - x < 25 and abs(row[0][1] - y) < 2 for x, y in scores):
                words = list(map(str, played.rules.standing(played.states[done]).score))
            else:
                words = ["7" if each in ("Health", "Points", "Killed") else "" for each in headings]
                done = fill_row(words, headings, session, done)
                words = ["", *words[2:]] if form.movers else words[1:]
            if before < len(played.steps):
                written += [(*cell, text) for cell, text in zip(row, words, strict=False) if text]
        pages.append(written)
    return played, pages


def printed(leaf):
    """Every word and sign but those in the box of help, as (x, y, words)."""
    helps = [piece.box for piece in pieces(leaf.drawing.shapes) if piece.name == "guide"]
    texts = [
        (matrix.box(each.box), each.text)
        for each, matrix in flatten(leaf.drawing.shapes)
        if isinstance(each, Text)
    ]
    return [(*box.centre, text) for box, text in texts if text and not any(map(box.meets, helps))]


def typed_up(leaf, written):
    """The headers one by one, and then each block of rows from top to bottom."""
    marks = printed(leaf) + written
    heads = [(x - 5, y - 4) for x, y, text in marks if text in ("No", "Room", "Duel", "Card")]
    top, lefts = heads[0][1], [x - 0.1 for x, _ in heads]
    last_field = max((y + 3 for _, y, text in marks if text == "Result:"), default=0)

    def place(mark):
        x, y, _ = mark
        if y < last_field:
            return 0, x > leaf.drawing.width / 2
        return (1, 0) if y < top else (2, sum(x > left for left in lefts))

    lines = []
    for _, block in groupby(sorted(marks, key=lambda mark: (place(mark), mark[1])), place):
        last = -9
        for mark in block:
            if mark[1] - last > 2:
                lines.append([])
            lines[-1].append(mark)
            last = mark[1]
    return "".join(" ".join(text for _, _, text in sorted(line)) + "\n" for line in lines)


@every_game
def test_a_paper_form_is_read_when_typed_up_just_as_it_is_printed(game):
    form = printout("record", "a4", game=game)
    assert small_type_by_page(form) == {}
    played, pages = handwriting(form.leaves, game)
    log = "".join(map(typed_up, form.leaves, pages))
    (filled,) = check_text(log)
    assert (filled.error, filled.steps, filled.score) == (None, len(played.steps), played.standing.score), log
    log = "".join(typed_up(leaf, []) for leaf in form.leaves)
    (blank,) = check_text(log)
    assert (blank.error, blank.game, blank.steps) == (None, game, 0), log


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize(
    ("game", "rows", "checkpoints"), [("donsol", 32, 8), ("hexris", 35, 6), ("domine", 14, 7)]
)
def test_a_paper_form_has_room_for_the_whole_game(game, rows, checkpoints, paper):
    leaves = printout("record", paper, game=game).leaves
    shapes = [shape for leaf in leaves for shape in leaf.drawing.shapes]
    words = [shape.text for shape, _ in flatten(shapes) if isinstance(shape, Text)]
    # Each row of these forms ends with the player's own count, and so does each example.
    examples = words.count("e.g.")
    assert (words.count("#") - examples, words.count("Score:")) == (rows, checkpoints)
    assert len(leaves) == 1 or paper == "a5"


@every_game
def test_every_form_fits_small_paper(game):
    assert any(
        piece.name == "move"
        for piece in pieces(printout("record", "a5", game=game).leaves[-1].drawing.shapes)
    )
