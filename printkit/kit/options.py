"""The options that a kit takes, beside those of every page."""

from printkit.paper.card_backs import BACK_OFFSET, BACKS, BLEED, CUTTER, ONLY
from printkit.paper.card_size import CARDS
from printkit.paper.touch import TEXTURE

KIT_OPTIONS = (CARDS, BACKS, BACK_OFFSET, BLEED, ONLY, CUTTER, TEXTURE)
