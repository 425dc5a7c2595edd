"""The look that every page shares: a small palette, a few line weights and a few type sizes."""

from typing import NamedTuple

from printkit.base.language import ENGLISH, Language, in_use
from printkit.drawing.fonts import Font
from printkit.drawing.shapes import Colour, Stroke

WHITE: Colour = "#ffffff"

TITLE = Font("serif", 22)
HEADING = Font("serif", 14)
BODY = Font("serif", 10)
LABEL = Font("sans", 8)
STRONG = Font("sans-bold", 8)
SMALL = Font("sans", 7)


class Theme(NamedTuple):
    """Colour is never the only difference between two things, so mono loses nothing."""

    is_mono: bool
    ink: Colour
    soft: Colour
    """Quiet text."""
    faint: Colour
    """Guide lines."""
    wash: Colour
    """Large areas."""
    blue: Colour
    red: Colour
    green: Colour
    gold: Colour
    cuts: Colour
    folds: Colour
    """No art uses these two, since laser software sorts lines by colour."""
    language: Language = ENGLISH
    """Art is cached by its theme, so this keeps one language's words off another's pages."""

    @property
    def players(self) -> tuple[Colour, Colour, Colour, Colour]:
        return self.blue, self.red, self.green, self.gold

    @property
    def hairline(self) -> Stroke:
        return Stroke(self.faint, 0.2)

    @property
    def line(self) -> Stroke:
        return Stroke(self.ink, 0.3)

    @property
    def bold(self) -> Stroke:
        return Stroke(self.ink, 0.7)

    @property
    def slot(self) -> Stroke:
        """The outline of a place where something is put."""
        return Stroke(self.soft, 0.35, (0.01, 1.1))

    @property
    def cut(self) -> Stroke:
        return Stroke(self.cuts, 0.18, job="cut")

    @property
    def guide(self) -> Stroke:
        """A cut that is not a piece's closed outline. Fine, since half of it stays on each piece."""
        return Stroke(self.cuts, 0.12, job="guide")

    @property
    def valley(self) -> Stroke:
        return Stroke(self.folds, 0.22, (1.8, 1.3), "fold")

    @property
    def mountain(self) -> Stroke:
        return Stroke(self.folds, 0.25, (2.6, 1, 0.1, 1), "fold")

    def hue(self, colour: Colour, grey: Colour | None = None) -> Colour:
        """A colour from outside the palette; in mono, this grey or plain ink."""
        return (grey or self.ink) if self.is_mono else colour

    def tint(self, colour: Colour, strength: float = 0.14) -> Colour:
        """A colour thinned with white; thinner still in mono, which saves ink."""
        return mix(WHITE, colour, strength * (0.55 if self.is_mono else 1))


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour that share of the way from the first to the second."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


COLOUR = Theme(
    False,
    "#23262d",
    "#676b73",
    "#b9bcc2",
    "#f5f1e8",
    "#23609c",
    "#b9402c",
    "#3a7d4f",
    "#c18a17",
    "#63305c",
    "#0e7c86",
)
MONO = Theme(
    True,
    "#1c1c1c",
    "#636363",
    "#b6b6b6",
    "#f7f7f7",
    "#1c1c1c",
    "#1c1c1c",
    "#1c1c1c",
    "#636363",
    "#2b2b2b",
    "#595959",
)
THEMES = {"colour": COLOUR, "mono": MONO}


def theme_for(ink: str) -> Theme:
    """In the language in use."""
    return THEMES[ink]._replace(language=in_use())
