"""The options that a kit takes, beside those of every page."""

from printkit.paper.card_sheets import DECK_OPTIONS, ONLY

KIT_OPTIONS = tuple(dict.fromkeys((*DECK_OPTIONS, ONLY)))
