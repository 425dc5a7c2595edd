"""Everything that a player holds, in any language."""

import re
from functools import cache
from unittest.mock import patch

from printkit.base.language import Language
from printkit.documents.kit.building import bind_kit
from printkit.documents.printout import Printout
from printkit.documents.rounds import pages as rounds
from printkit.documents.sheet import lay_out
from printkit.documents.standings import wall
from printkit.documents.worksheets.building import puzzle_pages
from printkit.drawing.shapes import Drawing
from printkit.games.catalog import catalog, find_sheet, sheet_names
from printkit.paper.settings import read_settings
from printkit.paper.sheet import Leaf
from printkit.play.event import Event
from printkit.play.puzzles import make_puzzles, puzzle_games
from printkit.referee.judge import judge
from tools.pseudo import pseudo_catalogue

KITS = [f"kit-{game.id}" for game in catalog()]
QUICK_KITS = [f"quick-{game.id}" for game in catalog()]
PUZZLES = [f"puzzles-{game.id}" for game in puzzle_games()]
EVENTS = ["round-capture", "round-domine", "standings"]
SUBJECTS = [*KITS, *QUICK_KITS, *(f"print-{name}" for name in sheet_names()), *PUZZLES, *EVENTS]
DESIGNERS = [game.credit for game in catalog() if " and " not in game.credit and " " in game.credit]
STAYS_ENGLISH = re.compile(
    r"""
    (Game|Size|Spots|Board|Painted|Set):\s(Peg\s)?[\w-]+        # a log's headers
    | \b([2-9][MSWLYK]{2}|[AC][MSWLYK]|JK|m13=NE)\b         # a log's words
    | \b(Select|Start|Ha|He|Ho|Ann|Bo)\b                    # the names of buttons, calls and players
    | \d\s?[cm]m\b | --thickness
    """,
    re.VERBOSE,
)


@cache
def language_of(code):
    return Language("pseudo.po", pseudo_catalogue()) if code == "pseudo" else Language(code)


@cache
def _puzzles(id):
    return list(make_puzzles(catalog().find(id), "easy", 3, 1))


@cache
def printed(subject, code, paper="a4"):
    settings = read_settings({"paper": paper})._replace(language=language_of(code))
    kind, _, name = subject.partition("-")
    if kind == "print":
        return lay_out(find_sheet(name), {}, settings)
    if kind == "puzzles":
        return _from_pages(puzzle_pages(_puzzles(name), settings, 1))
    if kind == "round":
        return _caught(rounds, lambda: rounds.render_round(_round(name), settings))
    if kind == "standings":
        return _caught(wall, lambda: wall.render_wall(_standings(), settings, has_certificates=True))
    return bind_kit([name], settings, {"quick": kind == "quick"})


def _round(id):
    game = catalog().find(id)
    return Event([], ["Аня", "Боб", "Вера", "Глеб", "Даша"]).next_round(game, {})


def _standings():
    rows = [
        "Round,Table,Game,Player 1,Player 2,Winner",
        "1,1,Capture,Аня,Боб,Аня",
        "1,2,Capture,Вера,Глеб,draw",
    ]
    rows += ["2,1,Capture,Аня,Вера,Вера", "2,2,Capture,Боб,Глеб,Боб"]
    return Event([("1", each) for each in judge("\n".join(rows), catalog())], ()).standings


def _caught(module, make):
    """The pages that a module hands to its writer."""
    with patch.object(module, "render") as render:
        make()
    return _from_pages(render.call_args.args[0])


def _from_pages(pages):
    """A page's first shape is its leaf, and the rest are its footer."""
    leaves = [Leaf(Drawing(page.width, page.height, page.shapes[:1]), is_to_scale=False) for page in pages]
    return Printout("", leaves, pages)


def english_in(line, names=()):
    """The words of a line in the pseudo-language that did not come from its catalogue."""
    if line.startswith(("printkit ", "--")) or line.endswith('pseudo.po"'):
        return []
    for name in (*DESIGNERS, *names):
        line = line.replace(name, "")
    return re.findall("[A-Za-z]{2,}", STAYS_ENGLISH.sub("", line))
