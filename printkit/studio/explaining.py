"""A fault's picture and its rule. They need typefaces and the book, which a legal log does not."""

from functools import cache
from typing import NamedTuple

from printkit.art.look import Look
from printkit.base.language import ENGLISH, Language
from printkit.documents.chapters.rulebook import Rulebook
from printkit.documents.replay.scenes import draw_position, fault_scene
from printkit.drawing.shapes import Drawing
from printkit.drawing.theme import COLOUR
from printkit.games.catalog import catalog
from printkit.referee.faults import Stop
from printkit.referee.match import Match
from printkit.studio.screens import rules_address


class Rule(NamedTuple):
    title: str
    address: str
    words: str


class Explanation(NamedTuple):
    figure: Drawing
    rule: Rule | None = None


@cache
def rulebook(language: Language = ENGLISH) -> Rulebook:
    return Rulebook(catalog(), language=language)


def explain(match: Match, fault: Stop) -> Explanation:
    look = Look(COLOUR, match.players.names)
    if not fault.rule:
        return Explanation(draw_position(match, len(match.steps), look))
    chapter, item = rulebook().rule(fault.rule)
    rule = Rule(chapter.cite(item), rules_address(chapter.id, item.name), item.opening)
    return Explanation(fault_scene(match, fault, "", look).drawing, rule)
