"""The options that a kit takes, beside those of every page."""

from printkit.paper.card_backs import BACK_OFFSET, BACKS, BLEED, CUTTER, ONLY, TEXTURE
from printkit.paper.card_size import CARDS

KIT_OPTIONS = (CARDS, BACKS, BACK_OFFSET, BLEED, ONLY, CUTTER, TEXTURE)
