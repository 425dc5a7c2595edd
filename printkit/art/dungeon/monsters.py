"""The dungeon's monsters, drawn for a doorway that runs from -50 to 50 across, with its floor at 46."""

from typing import NamedTuple

from printkit.base.language import N_
from printkit.drawing.shapes import Colour
from printkit.model.pieces.cards import ACE, CLUBS, JACK, JOKER, KING, QUEEN, SPADES, Card


class Monster(NamedTuple):
    """Vermin are tier 1 and are seen whole. The lords of tier 3 fill the doorway."""

    name: str
    tier: int
    colour: Colour
    script: str


_SLIME = """
    skin M -33 44 C -42 44 -41 34 -33 31 C -33 6 -22 -10 -5 -12 C -2 -21 7 -25 13 -22 C 7 -20 8 -14 11 -9
        C 27 -2 32 14 33 31 C 42 34 42 44 33 44 Q 27 49 19 45 Q 10 52 0 46 Q -11 51 -19 45 Q -27 48 -33 44 Z
    deep flat O 23 32 3 O -24 35 2.2 O 17 39 1.6 O -26 27 1.3
    paper rope M -25 12 Q -22 0 -13 -4
    paper O -9 13 8 O 12 15 6
    ink flat O -7 14 3.2 O 11 16 2.6
    ink M -10 28 Q 2 32 13 27 Q 10 39 1 39 Q -8 38 -10 28 Z
    paper flat M -5 29.4 L 0 30.2 -2.6 35 Z
    skin O 27 -16 4 O 33 -28 2.4 O -27 -15 2.6
"""
_SPIDER = """
    ink line M 0 -64 L 0 -22
    ink both rope M 9 6 L 25 -14 35 -6 M 11 11 L 31 2 41 16 M 11 15 L 29 17 36 35 M 9 19 L 21 28 21 43
    deep M 0 -26 C 25 -26 25 8 0 10 C -25 8 -25 -26 0 -26 Z
    paper M -6 -19 L 6 -19 1.5 -11 6 -3 -6 -3 -1.5 -11 Z
    paper both M 2 25 L 8 23 Q 9 32 3 36 Z
    skin O 0 14 13.5
    paper both O 5.4 15 4.6
    ink both flat O 4.8 15.6 2.1 O 3 7 1.4 O 8 8 1.2
"""
_BAT = """
    deep both M 8 -6 Q 18 -10 24 -27 Q 42 -18 46 8 Q 38 1 33 13 Q 25 5 20 17 Q 14 11 7 17 Z
    ink both line M 24 -27 Q 33 -8 33 13 M 24 -27 Q 23 -4 20 17 M 24 -27 L 22 -31 M 4 23
        L 5 31 8 33 M 5 31 L 3 34
    skin M 0 -6 C 16 -4 13 22 0 26 C -13 22 -16 -4 0 -6 Z
    skin both M 2 -16 L 13 -31 Q 16 -19 12 -9 Z
    deep both flat M 7 -17 L 12 -25 11.6 -14 Z
    skin O 0 -6 13
    paper both M 2 -7 L 9.6 -11 Q 9 -3 2 -7 Z
    ink both flat O 5.6 -7.4 1.4
    paper both M 2 1 L 6 0 4.4 6 Z
    ink line M -7.5 -1 Q 0 3 7.5 -1 M -4 12 L 0 15 4 12 M -3 17 L 0 19.5 3 17
"""
_GHOST = """
    paper M 0 -34 C 17 -34 22 -20 22 -6 Q 30 -8 35 -16 C 42 -10 33 7 23 11 Q 24 26 32 36 Q 21 38 16 30
        Q 13 42 3 41 Q 3 34 -2 31 Q -8 40 -19 39 Q -14 33 -17 28 Q -22 33 -30 31 Q -22 22 -23 11
        C -33 7 -42 -10 -35 -16 Q -30 -8 -22 -6 C -22 -20 -17 -34 0 -34 Z
    skin flat M 16 12 Q 17 26 27 35 Q 20 35 16 28 Q 13 38 5 40 Q 15 28 16 12 Z
    ink both flat M 4 -17 C 10 -21 16 -8 10 -7 C 6 -7 3 -12 4 -17 Z
    ink flat M 0 -4 C 7 -4 8 13 0 12 C -8 13 -7 -4 0 -4 Z
    deep line M -11 17 Q -10 24 -12 29 M 8 18 Q 9 24 7 30
"""
_GOBLIN = """
    wood M -35 64 C -35 32 -24 24 -10 21 L 10 21 C 24 24 35 32 35 64 Z
    skin M -11 16 L -12 23 0 37 12 23 11 16 Z
    gold M -25 28 L -19 24 27 60 20 65 Z
    skin both M 17 -15 Q 32 -17 46 -30 Q 43 -2 20 5 Z
    deep both flat M 23 -9 Q 32 -12 39 -20 Q 35 -5 23 -1 Z
    gold O -32 2 3.4
    ink flat M -8 -29 L -9 -41 -2 -34 2 -45 5 -34 12 -39 8 -29 Z
    skin M 0 -31 C 24 -31 25 -8 22 5 C 19 19 8 26 0 26 C -8 26 -19 19 -22 5 C -25 -8 -24 -31 0 -31 Z
    gold both M 4 -7 L 18 -13 Q 17 -1 4 -7 Z
    ink both flat O 11 -7.6 1.9 M 2 -8 L 19 -17 20 -13.6 3 -6 Z
    ink M -16 7 Q 0 16 16 7 Q 12 21 0 21 Q -12 21 -16 7 Z
    paper both flat M 13.6 9 L 9 10.8 11 15.4 Z M 7.6 11.2 L 2 12 5 16.6 Z
    skin M -3 -5 Q -8 5 0 10 Q 8 5 3 -5
    ink line M -7 -22 Q 0 -24 7 -22 M -5 -18 Q 0 -19.6 5 -18
    paper M 30 42 L 28 22 36 6 39 24 36 42 Z
    gold R 25 41 16 3.6
    skin M 27 46 Q 33 43 40 46 L 40 57 Q 33 60 27 57 Z
    ink line M 27 50 L 33 50 M 27 54 L 33 54
"""
_MIMIC = """
    ink M -33 16 L -30 -16 30 -16 33 16 Z
    wood M -36 -12 C -38 -44 38 -44 36 -12 Z
    gold both M 25 -12 Q 26 -25 20 -33 L 27 -30 Q 34 -23 32 -12 Z
    paper both M 4 -23 L 17 -28 Q 17 -17 4 -23 Z
    ink both flat O 11 -23.6 2
    paper both M 0 -11 L 9 -11 4.5 -1 Z M 10 -11 L 19 -11 14.5 -2 Z M 20 -11 L 31 -11 26 4 Z
    gold R -38 -15 76 5
    paper both M 5 17 L 14 17 9.5 7 Z M 15 17 L 24 17 19.5 6 Z M 25 17 L 33 17 30 9 Z
    wood M -35 18 L 35 18 32 48 -32 48 Z
    ink line M -34 29 L 34 29 M -33 39 L 33 39
    gold both M 24 18 L 31 18 29 48 22 48 Z
    gold R -38 15 76 5
    red M -8 9 Q 0 4 7 9 C 6 22 16 26 12 36 C 7 46 -7 40 -7 30 Q -6 20 -8 9 Z
    ink line M 0 11 Q 0 22 3 31
    gold O -39 50 3.4 O -30 54 3.4 O 36 53 3.4
"""
_SKELETON = """
    wood R -39 -22 3.4 90
    steel M -37.3 -44 Q -29 -28 -37.3 -18 Q -45.6 -28 -37.3 -44 Z
    paper both M 24 27 L 30 26 36 64 30 64 Z
    paper both M 2 31 Q 15 27 23 35 L 22 40 Q 14 33 2 36 Z M 2 41 Q 15 38 22 46 L 21 51 Q 14 44 2 46 Z
        M 2 51 Q 14 49 20 56 L 18 61 Q 12 55 2 56 Z
    paper R -3 12 6 52
    paper both M 2 23 L 25 20 25 25 2 28 Z
    deep both M 18 20 Q 34 14 37 34 Q 26 33 18 20 Z
    paper M -13 3 L -12 14 Q 0 23 12 14 L 13 3 Z
    paper M -21 -18 C -22 -46 22 -46 21 -18 Q 24 -3 13 1 L 12 8 -12 8 -13 1 Q -24 -3 -21 -18 Z
    ink line M -7.5 4 L -7.5 13 M -2.5 4 L -2.5 14 M 2.5 4 L 2.5 14 M 7.5 4 L 7.5 13
    ink both flat M 3 -14 L 16 -18 C 19 -4 4 -3 3 -14 Z
    ink flat M 0 -8 L 3.6 0 -3.6 0 Z
    gold both flat O 10 -12 1.7
    steel M -23 -23 C -23 -52 23 -52 23 -23 Z
    deep R -25 -26 50 5.5
    ink line M 0 -44.6 L 0 -26 M 13 -40 L 9 -35 12 -32
"""
_WATCHER = """
    deep both rope M 12 -14 Q 10 -30 17 -37 M 22 -5 Q 36 -8 35 -21
    deep both M 4 30 Q 12 42 5 52 Q 21 44 15 26 Z M 18 25 Q 30 30 29 44 Q 39 28 25 16 Z
    paper both O 18 -40 6 O 35 -25 6
    ink both flat O 17 -39 2.4 O 34 -24 2.4
    skin O 0 6 29
    paper M -21 -2 Q 0 -24 21 -2 Q 0 18 -21 -2 Z
    gold O 0 -2.6 9
    ink flat M 0 -10.6 Q 5 -2.6 0 5.4 Q -5 -2.6 0 -10.6 Z
    ink line M -19 -10 Q 0 -25 19 -10
    ink M -19 14 Q 0 22 19 14 Q 13 30 0 30 Q -13 30 -19 14 Z
    paper both flat M 0.4 18.6 L 6 18.2 3 24 Z M 7 18 L 12 17 10 23.4 Z M 13 16.6 L 17 15.4 14.6 21 Z
"""
_MINOTAUR = """
    skin M -56 66 L -56 26 Q -44 6 -18 2 L 18 2 Q 44 6 56 26 L 56 66 Z
    deep M -27 -8 L -33 12 -25 11 -26 26 -17 23 -13 38 -6 33 0 46 6 33 13 38 17 23 26 26 25 11 33 12 27 -8 Z
    ink both line M 0 47 Q 4 58 28 54 M 35 40 Q 38 50 35 62
    steel both M 32 8 Q 52 8 58 36 Q 36 36 32 8 Z
    paper both M 40 13 L 50 2 48 19 Z
    skin both M 19 -20 Q 32 -24 40 -15 Q 30 -7 19 -11 Z
    paper both M 14 -32 C 28 -30 33 -38 27 -53 C 47 -40 42 -19 18 -21 Z
    skin M -19 -30 Q 0 -40 19 -30 C 26 -16 19 -2 15 10 L -15 10 C -19 -2 -26 -16 -19 -30 Z
    deep M -15 -32 Q 0 -44 15 -32 L 9 -24 5 -28 0 -19 -5 -28 -9 -24 Z
    red both M 6 -11 L 18 -17 Q 17 -7 6 -11 Z
    ink both flat M 4 -11 L 19 -20 20 -17 5 -9.6 Z O 12.4 -12 1.6
    bone M -12 -1 Q 0 -6 12 -1 C 23 8 16 23 0 23 C -16 23 -23 8 -12 -1 Z
    ink both flat M 4 7 Q 9 0 12 5 Q 10 11 4 7 Z
    ink line M -11 16 Q 0 12 11 16
    gold M -7 7 C -15 29 15 29 7 7 L 4.6 8 C 10 24 -10 24 -4.6 8 Z
"""
_LICH = """
    deep both M 10 20 L 18 -8 44 -24 Q 36 0 38 16 Z
    skin M -52 66 Q -50 18 -20 10 L 20 10 Q 50 18 52 66 Z
    deep M -13 14 L 13 14 9 66 -9 66 Z
    gold both M 12 12 L 19 11 15 66 8 66 Z
    ink both line M 30 34 Q 33 50 30 64
    deep flat M -18 -26 C -24 0 -14 20 0 27 C 14 20 24 0 18 -26 Z
    paper R -3 14 6 12
    ink line M -3 20 L 3 20 M -3 23 L 3 23
    skin both M 16 -28 L 21 -26 C 30 0 20 20 0 30 L 0 25 C 14 16 20 0 16 -28 Z
    paper M -9 4 L -8 14 Q 0 20 8 14 L 9 4 Z
    paper M -17 -28 L -17 -16 Q -20 -3 -10 1 L -9 8 9 8 10 1 Q 20 -3 17 -16 L 17 -28 Z
    ink line M -4.5 4 L -4.5 13 M 0 4 L 0 14 M 4.5 4 L 4.5 13
    ink both flat M 2 -13 L 14 -19 C 16 -5 4 -4 2 -13 Z
    ink flat M 0 -7 L 3 0 -3 0 Z
    red both flat O 8.6 -11.6 2.2
    gold M -19 -24 L -25 -47 -13 -36 -10 -51 -5 -37 0 -57 5 -37 10 -51 13 -36 25 -47 19 -24 Z
    red M 0 -35 L 3.6 -30 0 -25.6 -3.6 -30 Z
    red O 0 43 11
    paper line M -7 42 Q -6 37 -1 35.6
    paper both M 26 60 L 21 44 10 36 8 39 17 46 8 44 7 47.4 16 51 6 52 6 55.4 15 57 17 64 Z
"""
_DRAGON = """
    deep M 6 22 Q 10 -22 34 -46 Q 40 -28 56 -20 L 56 40 Z
    ink line M 34 -46 Q 32 -10 40 30 M 34 -46 Q 42 -10 56 6
    gold M 11 -30 L 25 -31 20 -19 33 -15 25 -6 37 2 28 8 39 20 30 23 42 37 34 39 45 54 30 58 Z
    skin M 8 -32 C 30 -18 26 10 31 30 Q 36 48 42 66 L -14 66 C -14 40 6 26 -2 -4 Z
    bone M -2 -4 C 6 26 -14 40 -14 66 L 6 66 C 4 42 18 24 8 -4 Z
    ink line M 0 8 L 11 8 M -1 19 L 11 20 M -5 30 L 9 32 M -10 42 L 6 44 M -13 54 L 5 55
    ink line M 17 22 Q 20 27 23 22 M 15 38 Q 18 43 21 38 M 23 46 Q 26 51 29 46 M 14 53
        Q 17 58 20 53 M 16 6 Q 19 11 22 6
    gold M -16 -12 C -40 -12 -50 8 -45 30 L -40 22 Q -42 38 -32 48 Q -33 37 -28 31 L -23 39 Q -18 24 -22 14
        L -15 18 Q -18 4 -12 -6 Z
    red flat M -20 -9 C -35 -5 -41 8 -38 20 L -35 14 Q -35 24 -32 30 Q -30 18 -26 17 Q -28 4 -17 -4 Z
    paper M -7 -36 Q -6 -50 8 -57 Q 1 -46 3 -34 Z
    skin M 4 -16 L -10 -14 -30 -2 Q -27 4 -20 2 L 4 -2 Q 12 -6 12 -16 Z
    paper M -28 -3.4 L -27 -9 -23 -6.4 Z M -21 -7.6 L -20 -12 -16 -10.6 Z
    paper M -38 -19 L -35 -11 -32 -18 Z M -29 -18 L -26.6 -12.6 -24 -17 Z
    skin M 14 -22 C 14 -38 -4 -42 -14 -33 L -30 -28 Q -36 -35 -41 -28 Q -44 -22 -40 -18 L -10 -15
        Q -4 -14 -2 -10
    paper M 3 -33 Q 12 -46 27 -48 Q 17 -39 12 -26 Z
    gold M -15 -26 L -3 -31 Q -3 -22 -15 -26 Z
    ink flat M -17 -26 L -2 -34 -1 -31 Z O -8 -26.8 1.6 O -36 -26 1.5
    ink line M 3 -21 Q 8 -17 5 -10
"""

_BY_SUIT: dict[str, dict[tuple[int, ...], Monster]] = {
    CLUBS: {
        # Translators: A monster's name, on a small card. Keep such names under 16 letters.
        (2, 3): Monster(N_("Slime"), 1, "#5a9e4b", _SLIME),
        (4, 5): Monster(N_("Spider"), 1, "#8a6a4a", _SPIDER),
        (6, 7, 8): Monster(N_("Goblin"), 2, "#5f9442", _GOBLIN),
        # Translators: A monster that looks like a treasure chest.
        (9, 10): Monster(N_("Mimic"), 2, "#8a6a4a", _MIMIC),
        (JACK, QUEEN, KING, ACE): Monster(N_("Minotaur"), 3, "#8d5a36", _MINOTAUR),
    },
    SPADES: {
        (2, 3): Monster(N_("Bat"), 1, "#6d5c96", _BAT),
        (4, 5): Monster(N_("Ghost"), 1, "#5f86a8", _GHOST),
        (6, 7, 8): Monster(N_("Skeleton"), 2, "#8d5a36", _SKELETON),
        # Translators: A monster that is one great eye.
        (9, 10): Monster(N_("Watcher"), 2, "#8c4f8f", _WATCHER),
        # Translators: An undead king.
        (JACK, QUEEN, KING, ACE): Monster(N_("Lich"), 3, "#574a8f", _LICH),
    },
    JOKER.suit: {(JOKER.rank,): Monster(N_("Dragon"), 3, "#bf3f2b", _DRAGON)},
}


def monster_of(card: Card) -> Monster:
    """Clubs are beasts, and spades the things of the night."""
    return next(monster for ranks, monster in _BY_SUIT[card.suit].items() if card.rank in ranks)
