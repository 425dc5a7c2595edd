"""The options that a kit hands on to every sheet that has them."""

from printkit.paper.card_backs import BACK_OFFSET, BACKS
from printkit.paper.card_size import CARDS

KIT_OPTIONS = (CARDS, BACKS, BACK_OFFSET)
