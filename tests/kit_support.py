"""What the tests of kits share."""

from collections import Counter
from functools import cache

from printkit.catalog import catalog
from printkit.chapters.rulebook import Rulebook
from printkit.drawing.shapes import pieces
from printkit.kit.building import bind_kit
from printkit.kit.options import KIT_OPTIONS
from printkit.kit.selection import Wishes
from printkit.kit.supplies import GameSupplies, play_items
from printkit.options import resolve
from printkit.paper.frame import Frame
from printkit.paper.settings import read_settings


@cache
def kit(games, paper="a4", ink="colour", *, margin=None, title=None, without="", extras="", **options):
    """The pages for some games, named with spaces between; or with none, for all."""
    settings = read_settings({"paper": paper, "ink": ink, "margin": margin}, title)
    return bind_kit(games.split(), settings, options, [without], extras=[extras])


def inventory(pages):
    return Counter(piece.name for page in pages for piece in pieces(page.shapes))


def items(id, ink="colour"):
    """What a game gives the packer."""
    game, frame = catalog().find(id), Frame(read_settings({"paper": "a4", "ink": ink}), "", "")
    return play_items(
        game, GameSupplies(Rulebook(catalog()), game, frame, resolve(KIT_OPTIONS, {}), Wishes((), ()))
    )
