"""The slim header on a kit's first page: the game, how to print it, what to cut, what else it needs."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from math import ceil

from printkit.base.language import _, listing, ngettext
from printkit.documents.book.lines import Run, set_lines
from printkit.drawing.fonts import Font
from printkit.drawing.layout import column
from printkit.drawing.paths import line
from printkit.drawing.shapes import Drawing, Shape, Text
from printkit.drawing.theme import HEADING, Theme
from printkit.model.game import Game
from printkit.paper.cutting import named
from printkit.paper.frame import Frame
from printkit.paper.packing import Packed

_NAME, _SUMMARY, _FACTS = Font("serif", 18), Font("italic", 9.5), Font("sans", 7)
_NOTES = Font("serif", 8.5)
_NAME_ROW, _BELOW = 7.5, 0.9
_LEADING = 3.3
_LEAST_POINTS = 7.5
_NOTES_LENGTH = 550
"""The line length that the notes are given, in as many lines as that takes."""
_BOLD = "**"
"""Stands on both sides of a note's leading words."""


def header_room(frame: Frame) -> float:
    """The same for every kit, so that a game can lay out its first page before the others are packed.

    The header holds the user's title, and stands in its band, so a title never costs that page any room.
    """
    return _NAME_ROW + _notes_height(frame) + _BELOW - frame.footer.title_height


def header(game: Game, notes: Iterable[str], width: float, frame: Frame) -> Shape:
    """Placed for a leaf that fills the frame."""
    theme = frame.theme
    words = _notes("  ".join(notes), width - 0.5, _notes_height(frame), theme)
    rule = _NAME_ROW + words.height + 0.6
    shapes: tuple[Shape, ...] = (
        *_name_row(game, frame.settings.title, width, theme),
        words.at(0.3, _NAME_ROW - 0.2),
        line((0, rule), (width, rule), theme.hairline),
    )
    return named("header", Drawing(width, rule, shapes)).at(0, -frame.footer.title_height)


def _notes_height(frame: Frame) -> float:
    return ceil(_NOTES_LENGTH / frame.tall.width) * _LEADING


def _name_row(game: Game, title: str, width: float, theme: Theme) -> Iterator[Text]:
    """The name, then the title or else the summary, and the facts at the right if they leave it legible."""
    baseline = 5.3  # An accent on a capital stays out of the margin, and a descender out of the notes.
    name = _(game.name)
    name_font = _NAME.fitted(name, width / 2)
    yield Text(0.3 + name_font.overhang(name), baseline, name, name_font, theme.ink)
    left = name_font.width(name) + 4
    right = width - 0.3
    words, font, ink = _(game.summary), _SUMMARY, theme.soft
    if title:
        words, font, ink = title, HEADING, theme.ink
    facts = _facts(game)
    facts_width = max(map(_FACTS.width, facts)) + 3
    fits_beside_facts = font.sized(_LEAST_POINTS).width(words) <= right - left - facts_width
    if fits_beside_facts or (not title and facts_width <= right - left):
        for y, text in zip((baseline - 2.9, baseline), facts, strict=True):
            yield Text(right - _FACTS.width(text), y, text, _FACTS, theme.soft)
        right -= facts_width
    if title or fits_beside_facts:
        yield Text(left, baseline, words, font.fitted(words, right - left), ink)


def _facts(game: Game) -> tuple[str, str]:
    most = game.players[-1]
    players = ngettext("{count} player", "{count} players", most)
    facts = (
        players.format(count=game.player_count.replace("-", "–")),
        _("about {minutes} min").format(minutes=game.minutes),
        # Translators: Keep it short: it shares a line with the players and the time.
        _("age {age}+").format(age=game.age),
    )
    return _("Design: {credit}").format(credit=_(game.credit)), " · ".join(facts)


def notes_for(game: Game, pages: Mapping[int, Packed], borrowed: Sequence[str]) -> Iterator[str]:
    """Whole sentences. `pages` are by number; `borrowed` is what earlier kits in the file hold for this."""
    yield from _printing_notes(pages)
    items = [item for page in pages.values() for item in page.items]
    cuts = dict.fromkeys(item.cut for item in items if item.cut)
    if cuts:
        # Translators: {things} is a list such as “the cards and 9 tokens”. Each is a direct object.
        yield _("**Cut out** {things}.").format(things=listing(cuts))
    tiles = [number for number, page in pages.items() if page.leaf.is_tile]
    if tiles:
        # Translators: These tiles are pages that are glued into one large board.
        yield _("**Join** the tiles on pages {pages}.").format(pages=_spans(tiles))
    if things := needs_of(game, pages.values()):
        # Translators: {things} is a list such as “scissors, glue and a pencil”. Each is a direct object.
        yield _("**You need** {things}.").format(things=listing(things))
    if borrowed:
        # Translators: {things} is a list such as “the cards from Hexris”.
        yield _("**Use** {things}.").format(things=listing(borrowed))
    if game.tip:
        yield _(game.tip)


def needs_of(game: Game, pages: Collection[Packed]) -> list[str]:
    """What it takes to make and play these pages, beside paper."""
    items = [item for page in pages for item in page.items]
    has_tiles = any(page.leaf.is_tile for page in pages)
    things = []
    if has_tiles or any(item.cut for item in items):
        # Translators: The object of “You need”, with whatever article that takes.
        things.append(_("scissors"))
    if has_tiles or any(item.needs_glue for item in items):
        # Translators: The object of “You need”, with whatever article that takes.
        things.append(_("glue"))
    things += (thing for item in items for thing in item.needs)
    things += map(_, game.also_needs)
    return list(dict.fromkeys(things))


def _printing_notes(pages: Mapping[int, Packed]) -> Iterator[str]:
    flip = next((page.leaf.flip for page in pages.values() if page.leaf.flip), None)
    if flip == "long-edge":
        yield _("**Print** at 100%, all two-sided, flipping on the long edge.")
    elif flip == "short-edge":
        yield _("**Print** at 100%, all two-sided, flipping on the short edge.")
    elif flip == "manual":
        fronts = [number for number, page in pages.items() if page.leaf.side == "front"]
        backs = [number for number, page in pages.items() if page.leaf.side == "back"]
        yield ngettext(
            "**Print** at 100%, one side at a time, with page {backs} on the back of page {fronts}.",
            "**Print** at 100%, one side at a time, with pages {backs} on the backs of pages {fronts}.",
            len(backs),
        ).format(backs=_spans(backs), fronts=_spans(fronts))
    else:
        yield _("**Print on one side** of the paper, at 100%.")
    stiff = {number for number, page in pages.items() if any(item.on_card for item in page.items)}
    # A blank back is on the same stock as its front.
    stiff |= {number for number, page in pages.items() if not page.items and number - 1 in stiff}
    if stiff:
        advice = ngettext("Page {pages} is best on card.", "Pages {pages} are best on card.", len(stiff))
        yield advice.format(pages=_spans(sorted(stiff)))


def _spans(numbers: Sequence[int]) -> str:
    """`2–4 and 7`."""
    spans = []
    for _offset, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _place, number in run)
        spans.append(f"{first}–{rest[-1]}" if rest else str(first))
    return listing(spans)


def _notes(notes: str, width: float, height: float, theme: Theme, scale: float = 1) -> Drawing:
    """In smaller type if they would not fit."""
    plain = _NOTES.sized(_NOTES.points * scale)
    fonts = plain, plain._replace(face="serif-bold")
    runs = [Run(text, fonts[index % 2], theme.ink) for index, text in enumerate(notes.split(_BOLD)) if text]
    words = column(set_lines(runs, width, _LEADING * scale), 0, align=0)
    if words.height > height + 1e-6:
        return _notes(notes, width, height, theme, scale * 0.95)
    return words
