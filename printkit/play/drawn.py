"""A player's view as a picture that stands alone."""

from printkit.art.look import FIGURE, Look
from printkit.drawing.paths import rect
from printkit.drawing.shapes import framed
from printkit.drawing.svg import SvgArtist
from printkit.drawing.theme import COLOUR, WHITE
from printkit.play.view import View
from printkit.referee.match import Match, Resignation
from printkit.referee.narration import in_a_line

_MARGIN = 3


def view_as_svg(match: Match, view: View) -> str:
    """On white, as the page round it may be dark. The last step is marked, unless it is another's draw."""
    look = Look(COLOUR, match.players.names)
    last = len(match.steps) - 1
    if match.steps and not isinstance(match.steps[last], Resignation) and view.secret_drawer(last) is None:
        look = look._replace(step=match.steps[last], before=view.state_after(last))
    figure = match.game.part(FIGURE)(match.rules, view.state, look)
    paper = figure.box.inset(-_MARGIN)
    artist = SvgArtist()
    image = artist.inline(framed(paper, [rect(paper, WHITE), *figure.shapes]), in_a_line(match))
    return f"{image.removesuffix('</svg>')}{artist.definitions()}</svg>"
