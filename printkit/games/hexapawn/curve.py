"""The machine's learning curve."""

from itertools import count

from printkit.base.language import _, numeral
from printkit.drawing.geometry import XY
from printkit.drawing.layout import column
from printkit.drawing.lettering import caption, label, paragraph
from printkit.drawing.paths import circle, line, lines, polygon
from printkit.drawing.shapes import Drawing, Shape, Stroke
from printkit.drawing.theme import BODY, LABEL, SMALL, TITLE, WHITE, Theme
from printkit.games.hexapawn.learning import Training, chance_to_lose

_LEFT, _WIDTH, _HEIGHT = 12, 150, 85
_TOP_PERCENT = 50


def learning_curve(training: Training, theme: Theme) -> Drawing:
    """Its chance of losing to a random player, which steps down at each loss."""
    # A long run is flat once the learning is done, so show little more than the part that moves.
    last = min(training.games, 2 * training.losses[-1].game) if training.losses else training.games
    tick = next(step * 10**power for power in count() for step in (1, 2, 5) if step * 10**power * 10 >= last)
    chances = [100 * chance_to_lose(gone) for gone in (frozenset(), *(loss.gone for loss in training.losses))]
    top = max(_TOP_PERCENT, 10 * int(max(chances) / 10 + 1))

    def at(game: int, percent: float) -> XY:
        return _LEFT + _WIDTH * game / max(last, 1), 5 + _HEIGHT * (1 - percent / top)

    games = [0, *(loss.game for loss in training.losses), last]
    stairs = [at(game, chance) for index, chance in enumerate(chances) for game in games[index : index + 2]]
    shapes: list[Shape] = [polygon([*stairs, at(last, 0), at(0, 0)], theme.tint(theme.blue))]
    for percent in range(0, top + 1, 10):
        y = at(0, percent)[1]
        shapes += [
            line((_LEFT, y), (_LEFT + _WIDTH, y), theme.hairline),
            label((_LEFT - 2, y), f"{percent}%", LABEL, theme.soft, "right"),
        ]
    shapes += [
        label((at(game, 0)[0], _HEIGHT + 9), numeral(game), LABEL, theme.soft)
        for game in range(0, last + 1, tick)
    ]
    shapes.append(lines([stairs], Stroke(theme.blue, 0.7)))
    shapes += [
        circle(at(game, chance), 1, WHITE, Stroke(theme.red, 0.5))
        for game, chance in zip(games[1:-1], chances[1:], strict=True)
    ]
    shapes.append(label((_LEFT + _WIDTH / 2, _HEIGHT + 15), _("games played"), LABEL, theme.soft))
    chart = Drawing(_WIDTH + 2 * _LEFT, _HEIGHT + 18, tuple(shapes))
    beads = [
        _("{bead} (game {number})").format(
            bead=f"{loss.bead.box}{loss.bead.letter}", number=numeral(loss.game)
        )
        for loss in training.losses
    ]
    thrown_out = _("No bead has been thrown out.")
    if beads:
        thrown_out = _("Beads thrown out, by box and letter: {beads}.").format(beads=", ".join(beads))
    parts = [
        caption(_("How the matchboxes learned"), TITLE, theme.ink),
        caption(
            _("The machine's chance of losing to a random player. Each ring is a loss."), LABEL, theme.soft
        ),
        chart,
        paragraph(f"{training.summary()} {training.verdict()}", BODY, theme.ink, _WIDTH, "centre"),
        paragraph(thrown_out, SMALL, theme.soft, _WIDTH, "centre"),
    ]
    return column(parts, 3)
