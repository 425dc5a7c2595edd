"""A certificate for each player, with the characters of the games that they played."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from math import ceil

from printkit.base.language import N_, _, listing, ngettext, numeral
from printkit.documents.book.emblems import emblem
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Box, polar
from printkit.drawing.layout import boxed, column, row
from printkit.drawing.lettering import label, paragraph
from printkit.drawing.paths import circle, line, polygon, rect, star
from printkit.drawing.shapes import Drawing, Shape, Stroke
from printkit.drawing.theme import LABEL, WHITE, Theme
from printkit.model.game import Game
from printkit.paper.frame import Frame
from printkit.paper.sheet import Leaf
from printkit.referee.standings import Player, Standings

MEDALS = {1: "#e3b341", 2: "#c4c8ce", 3: "#d9a578"}
_PLACES = {1: N_("First place"), 2: N_("Second place"), 3: N_("Third place")}
_NO_PLACE = N_("Certificate")
_BAND, _EMBLEM = 17, 13
_FULL_HEIGHT = 150
"""Inside the border. On smaller paper the pictures and the large type shrink."""


def certificates(standings: Standings, frame: Frame, title: str) -> Iterator[Leaf]:
    """Only the first three places are named, so that nobody takes home a certificate for coming last."""
    for place, player in standings.table():
        played = (each.match.game for each in standings.games if player.player in each.people)
        games = list(dict.fromkeys(played))
        page = _border(Box(0, 0, *frame.wide), games, frame.theme)
        room = page.box.inset(_BAND + 5)
        words = _words(player, place if player.points else 0, games, title, room, frame.theme)
        yield Leaf(page.plus(words.centred_on(room.centre)), is_wide=True, is_to_scale=False)


def _border(page: Box, games: Sequence[Game], theme: Theme) -> Drawing:
    track = page.inset(_BAND / 2)
    shapes: list[Shape] = [
        rect(page.inset(0.3), None, Stroke(theme.gold, 0.6), radius=_BAND / 2),
        rect(page.inset(_BAND), None, Stroke(theme.gold, 0.3), radius=2),
    ]
    ids = cycle(game.id for game in games)
    corners = track.corners
    for (x, y), (end_x, end_y) in zip(corners, [*corners[1:], corners[0]], strict=True):
        count = 2 * round((abs(end_x - x) + abs(end_y - y)) / (_EMBLEM * 2))
        for step in range(count):
            centre = x + (end_x - x) * step / count, y + (end_y - y) * step / count
            if step % 2:
                shapes.append(polygon(star(centre, 2.6, 1.1, 5), theme.tint(theme.gold, 0.7)))
            else:
                shapes.append(emblem(next(ids), _EMBLEM, theme).centred_on(centre))
    return Drawing(page.width, page.height, tuple(shapes))


def _words(player: Player, place: int, games: Sequence[Game], title: str, room: Box, theme: Theme) -> Drawing:
    scale = min(1, room.height / _FULL_HEIGHT)

    def centred(text: str, font: Font, colour: str) -> Drawing:
        return paragraph(text, font.sized(max(8, font.points * scale)), colour, room.width, "centre")

    names = listing(_(game.name) for game in games)
    # Translators: on a certificate, under the name of its holder.
    deed = _("for playing {games}").format(games=names)
    if player.points:
        count = 1 if player.points == 1 else max(2, ceil(player.points))
        deed = ngettext(
            "for scoring {points} point at {games}", "for scoring {points} points at {games}", count
        )
        deed = deed.format(points=numeral(player.points), games=names)
    pictures = [emblem(game.id, 38 * scale, theme) for game in games[:3]]
    if place in MEDALS:
        pictures.append(_rosette(place, theme).scaled(scale))
    name_font = Font("serif", max(24, Font("serif", 50).fitted(player.player, room.width - 1).points))
    parts = [
        row(pictures, 6),
        centred(_(_PLACES.get(place, _NO_PLACE)), Font("serif", 30), theme.red),
        centred(player.player, name_font, theme.ink),
        centred(deed, Font("italic", 17), theme.ink),
    ]
    if title:
        parts.append(centred(title, Font("serif", 17), theme.soft))
    blanks = (_blank(words, room.width / 3, theme) for words in (_("Signed"), _("Date")))
    parts.append(boxed(row(blanks, room.width / 8), room.width, 6).padded(0, 6 * scale))
    return column(parts, 2.5 * scale)


def _rosette(place: int, theme: Theme) -> Drawing:
    centre, colour = (15, 15), theme.hue(MEDALS[place], theme.wash)
    edge = theme.line.wide(0.25)
    ribbons = []
    for turn in (162, 198):
        tips = [polar(centre, 24, turn - 10), polar(centre, 20.5, turn), polar(centre, 24, turn + 10)]
        outline = [polar(centre, 4, turn - 90), *tips, polar(centre, 4, turn + 90)]
        ribbons.append(polygon(outline, theme.hue(theme.red, theme.faint), edge))
    face = (
        polygon(star(centre, 14.5, 12.6, 20), colour, edge),
        circle(centre, 10, WHITE, edge),
        label(centre, str(place), Font("serif-bold", 38), theme.ink),
    )
    return Drawing(30, 39, (*ribbons, *face))


def _blank(words: str, width: float, theme: Theme) -> Drawing:
    rule = line((0, 6), (width, 6), theme.line.wide(0.25))
    return Drawing(width, 6, (rule, label((width / 2, 9), words, LABEL, theme.soft)))
