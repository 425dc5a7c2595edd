"""A recorded game as a row of captioned pictures."""

from typing import NamedTuple

from printkit.art.look import Look
from printkit.check.narration import how_it_stands, narrate, picture
from printkit.drawing.shapes import Drawing
from printkit.referee.entries import Entry, Kind
from printkit.referee.faults import Stop
from printkit.referee.match import Match


class Scene(NamedTuple):
    drawing: Drawing
    title: str
    caption: str
    in_text: str
    is_fault: bool = False


def draw_position(match: Match, count: int, look: Look, *, is_marked: bool = True) -> Drawing:
    """The position after that many steps, with the last of them marked."""
    if is_marked and count:
        look = look._replace(step=_step_of(match.entries[count - 1]), before=match.states[count - 1])
    return _draw(match, count, look)


def scene(match: Match, count: int, look: Look, *, has_fault: bool = False) -> Scene:
    caption = narrate(match, count - 1) if count else ""
    if count == len(match.entries) and not has_fault:
        standing = how_it_stands(match)
        is_name = any(standing.startswith(name) for name in match.players.names)
        caption = f"{caption} {standing if is_name else standing[0].upper() + standing[1:]}.".strip()
    title = f"Step {count}" if count else "Start"
    return Scene(draw_position(match, count, look), title, caption, picture(match, match.states[count]))


def fault_scene(match: Match, fault: Stop, rule: str, look: Look) -> Scene:
    """The last good position, with the refused step marked on it."""
    step = _step_of(match.refused) if match.refused else None
    drawing = _draw(match, len(match.entries), look._replace(step=step, before=match.state, is_fault=True))
    title = f"Illegal: {fault.place.text[:24]}, line {fault.place.line}"
    return Scene(drawing, title, f"{fault.message} {rule}", picture(match, match.state), is_fault=True)


def _step_of(entry: Entry) -> object:
    return entry[1] if entry[0] in (Kind.CHOICE, Kind.CHANCE) else None


def _draw(match: Match, count: int, look: Look) -> Drawing:
    drawing: Drawing = match.setup.game.part("figure").figure(match.rules, match.states[count], look)
    return drawing
