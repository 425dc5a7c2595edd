"""A recorded game as a row of captioned pictures."""

from typing import NamedTuple

from printkit.art.look import FIGURE, Look
from printkit.drawing.shapes import Drawing
from printkit.referee.faults import Stop
from printkit.referee.match import Match, Resignation
from printkit.referee.narration import how_it_stands, narrate, picture


class Scene(NamedTuple):
    drawing: Drawing
    title: str
    caption: str
    in_text: str
    is_fault: bool = False
    number: int = 0
    """How many steps it shows; a refused one counts."""
    comments: tuple[str, ...] = ()
    """The log's own."""
    mark: str = ""
    """What a review found wrong with the step."""


def draw_position(match: Match, count: int, look: Look, *, is_marked: bool = True) -> Drawing:
    """The position after that many steps, with the last of them marked."""
    if is_marked and count:
        step = match.steps[count - 1]
        look = look._replace(
            step=None if isinstance(step, Resignation) else step, before=match.states[count - 1]
        )
    return _draw(match, count, look)


def scene(match: Match, count: int, look: Look, *, has_fault: bool = False) -> Scene:
    caption = narrate(match, count - 1) if count else ""
    if count == len(match.steps) and not has_fault:
        standing = how_it_stands(match)
        is_name = any(standing.startswith(name) for name in match.players.names)
        caption = f"{caption} {standing if is_name else standing[0].upper() + standing[1:]}.".strip()
    title = f"Step {count}" if count else "Start"
    in_text = picture(match, match.states[count])
    return Scene(draw_position(match, count, look), title, caption, in_text, number=count)


def fault_scene(match: Match, fault: Stop, rule: str, look: Look) -> Scene:
    """The last good position, with the refused step marked on it."""
    drawing = _draw(
        match, len(match.steps), look._replace(step=match.refused, before=match.state, is_fault=True)
    )
    title = f"Illegal: {fault.place.text[:24]}, line {fault.place.line}"
    caption, in_text = f"{fault.message} {rule}", picture(match, match.state)
    return Scene(drawing, title, caption, in_text, is_fault=True, number=len(match.steps) + 1)


def _draw(match: Match, count: int, look: Look) -> Drawing:
    return match.game.part(FIGURE)(match.rules, match.states[count], look)
