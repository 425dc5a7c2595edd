"""What a sheet is: a name, its options, and a function from a frame to leaves."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from printkit.base.options import Option, Switch
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import Drawing
from printkit.model.game import Game, Part


class Leaf(NamedTuple):
    """What one page holds. It is centred in the frame, and the footer is added around it."""

    drawing: Drawing
    note: str = ""
    """A few words for the footer: `tile 2 of 4`."""
    side: Literal["single", "front", "back"] = "single"
    is_wide: bool = False
    """Whether the paper lies on its side."""
    is_to_scale: bool = True
    """False for instructions, which need no scale bar and no card."""
    is_tile: bool = False
    trim: Box | None = None
    bleed: float = 0
    flip: str | None = None
    """For a side of a two-sided sheet, how it is turned over: a value of `--backs`."""
    turn: int = 0
    """Turns the finished page clockwise, so that two-sided paper goes through a printer upright."""


class GameChoice(NamedTuple):
    """For a sheet that can be made for any game that it suits."""

    help: str
    suits: Callable[[Game], object] = lambda game: True


@dataclass(frozen=True)
class Sheet:
    """Something that `printkit print` prints."""

    name: str
    title: str
    summary: str
    draw: Callable[..., Iterable[Leaf]]
    """Takes a Frame, and each option's value by keyword."""
    options: tuple[Option[Any], ...] = ()
    example: str = ""
    """Flags for the example in `--help`."""
    on_card: bool = False
    credit: str = ""
    games: GameChoice | None = None
    """Gives it the option `game` too."""
    table: Callable[..., list[list[str]]] | None = None
    """The sheet as a spreadsheet's rows, from the same options."""
    quotes: Callable[..., Iterable[str]] | None = None
    """From the same options, the chapters whose summaries it prints. `draw` gets them by id, as `briefs`."""


SHEETS: Part[tuple[Sheet, ...]] = Part("sheets", "SHEETS")


def flags_for(options: Iterable[Option[Any]], values: Mapping[str, Any]) -> list[str]:
    """The flags that give these values, leaving out the defaults."""
    return [
        _flag(option, values[option.keyword])
        for option in options
        if values[option.keyword] != option.value()
    ]


def _flag(option: Option[Any], value: object) -> str:
    if isinstance(option, Switch):
        return f"--{'' if value else 'no-'}{option.name}"
    return f"--{option.name} {option.spell(value)}"
