"""The options that a kit takes, beside those of every page."""

from printkit.base.options import Switch
from printkit.paper.card_backs import BACK_OFFSET, BACKS, BLEED, CUTTER, ONLY, TEXTURE
from printkit.paper.card_size import CARDS

QUICK = Switch("quick", help="The shortest way to a first game: the fewest sheets, and the least to cut.")
KIT_OPTIONS = (QUICK, CARDS, BACKS, BACK_OFFSET, BLEED, ONLY, CUTTER, TEXTURE)
