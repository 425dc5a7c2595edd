"""Record forms: legal logs when blank and when filled in, and never printed over once they are."""

import csv
import shutil
from pathlib import Path

import openpyxl
import pytest

from printkit import check_file
from printkit.drawing.shapes import Text, flatten, pieces
from printkit.games.catalog import catalog
from printkit.model.form import FORM
from printkit.model.rules import CHANCE
from printkit.play.session import Session
from tests.support import match, printout

EXAMPLES = Path(__file__).parents[3] / "examples"
FIRST_FORMS = Path(__file__).parents[2] / "first_release" / "forms"
LUCK, CHOICES = {"Deal", "Draw", "Roll", "Dominoes", "Cards"}, {"Move", "Fight", "Then"}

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
    top = next(index for index, row in enumerate(rows) if "Move" in row)
    headings, done = rows[top], 0
    for row in rows[top + 1 :]:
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
    next(row for row in rows if row[0] == "1")[2] = "b1-b2"
    store(path, rows)
    assert cli("play", "--resume", path, "--computer", "all").code == 0
    found = [verdict for each in Path().iterdir() for verdict in check_file(each)]
    assert {each.status for each in found} == {"legal"} and max(each.steps for each in found) > 1
    assert load(path)[: len(rows)] == rows


def test_a_title_for_a_spreadsheet_gets_a_message(cli):
    assert "--title" in cli("print", "record", "--title", "Club", "-o", "form.csv").err


@pytest.mark.parametrize(
    "game", [g for g in catalog() if g.has(FORM) and g.part(FORM).sample], ids=lambda g: g.id
)
def test_the_sample_row_is_legal_as_printed(game):
    form = game.part(FORM)
    cells = {column.heading: text for column, text in zip(form.columns, form.sample, strict=True)}
    line = " ".join(
        f"[{text}]" if key in LUCK else text for key, text in cells.items() if key in LUCK | CHOICES
    )
    played = match(f"Game: {game.name}\n{line}")
    for own in {"Health", "Points"} & set(cells):
        assert int(cells[own]) == played.standing.score[0]


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize(
    ("game", "rows", "checkpoints"), [("donsol", 32, 8), ("hexris", 35, 6), ("domine", 14, 7)]
)
def test_a_paper_form_has_room_for_the_whole_game(game, rows, checkpoints, paper):
    leaves = printout("record", paper, game=game).leaves
    shapes = [shape for leaf in leaves for shape in leaf.drawing.shapes]
    words = [shape.text for shape, _ in flatten(shapes) if isinstance(shape, Text)]
    # One more stands in the key.
    assert (len(pieces(shapes)), words.count("Score:")) == (rows, checkpoints + 1)
    assert len(leaves) == 1 or paper == "a5"
