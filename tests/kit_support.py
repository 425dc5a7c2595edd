"""What the tests of kits share."""

from collections import Counter
from functools import cache

from printkit.base.options import resolve
from printkit.documents.chapters.rulebook import Rulebook
from printkit.documents.kit.building import bind_kit
from printkit.documents.kit.options import KIT_OPTIONS
from printkit.documents.kit.selection import Wishes
from printkit.documents.kit.supplies import GameSupplies, play_items
from printkit.drawing.shapes import pieces
from printkit.games.catalog import catalog
from printkit.paper.frame import Frame
from printkit.paper.settings import read_settings


@cache
def kit(games, paper="a4", ink="colour", *, margin=None, title=None, without="", extras="", **options):
    """The pages for some games, named with spaces between; or with none, for all."""
    settings = read_settings({"paper": paper, "ink": ink, "margin": margin}, title)
    return bind_kit(games.split(), settings, options, [without], extras=[extras])


def inventory(pages):
    return Counter(piece.name for page in pages for piece in pieces(page.shapes))


def items(id, ink="colour", **options):
    """What a game gives the packer."""
    game, frame = catalog().find(id), Frame(read_settings({"paper": "a4", "ink": ink}), "", "")
    return play_items(
        game, GameSupplies(Rulebook(catalog()), game, frame, resolve(KIT_OPTIONS, options), Wishes((), ()))
    )
