"""The Decktendo controller: plain, for one of the games, or with a maker's own labels and cartridge."""

from collections.abc import Mapping
from dataclasses import dataclass
from shlex import quote

from printkit.art.decktendo.controller import STICKER_WIDTH, console, controller, fits_beside
from printkit.base.errors import BadOption, quoted
from printkit.base.language import N_, _
from printkit.base.options import FreeText
from printkit.base.output import printable
from printkit.drawing.fonts import Font
from printkit.drawing.lettering import paragraph
from printkit.model.game import Game
from printkit.model.pieces.buttons import BUTTONS, button_name
from printkit.model.pieces.decktet import CREDIT
from printkit.paper.contents import Brief
from printkit.paper.frame import Frame
from printkit.paper.sheet import GameChoice, Leaf, Sheet

_LINES_FONT = Font("serif", 10)
_MOST_LINES = 5


@dataclass(eq=False, repr=False, kw_only=True)
class _OwnWords(FreeText[str]):
    """Text that is printed as it is typed, capitals and all."""

    longest: int

    def parse(self, text: str) -> str:
        words = " ".join(self.reader(text).split())
        if len(words) > self.longest:
            raise BadOption(self.name, f"has {len(words)} characters: use at most {self.longest}.")
        if printable(words) != words:
            raise BadOption(
                self.name, f"cannot be {quoted(text)}, which holds a control character: retype it."
            )
        return words


def _words(name: str, longest: int, help: str) -> _OwnWords:
    return _OwnWords(name, str, f"up to {longest} characters", quote, longest=longest, help=help)


def _with_bars(text: str) -> str:
    """Line ends become bars, so that the footer's command stays on one line."""
    return "|".join(text.strip().splitlines())


_OPTIONS = (
    *(_words(button, 36, f"Your own label for {button_name(button)}.") for button in BUTTONS),
    _words("cartridge", 30, "The name on a cartridge of your own."),
    _OwnWords(
        "lines",
        _with_bars,
        f"up to {_MOST_LINES} lines with | between them, and 400 characters in all",
        quote,
        longest=400,
        help="The words on that cartridge.",
    ),
)


def _draw(
    frame: Frame,
    *,
    game: Game | None,
    briefs: Mapping[str, Brief],
    cartridge: str | None,
    lines: str | None,
    **labels: str | None,
) -> list[Leaf]:
    """One's own words take the place of the game's, one by one."""
    theme = frame.theme
    meanings = {button: _(meaning) for button, meaning in game.buttons.items()} if game else {}
    for button, words in labels.items():
        if words is None:
            continue
        if not fits_beside(button, words):
            raise BadOption(button, "is too wide for the room by its button: use fewer or shorter words.")
        meanings[button] = words
    pad = controller(theme, meanings)
    if not (game or cartridge or lines):
        return frame.fit(pad)
    if game and lines is None:
        summary = briefs[game.id].turn_summary(STICKER_WIDTH, points=9)
    else:
        summary = paragraph(_sticker_text(lines or ""), _LINES_FONT, theme.ink, STICKER_WIDTH)
    if game and cartridge is None:
        cartridge = _(game.name)
    return frame.fit(console(cartridge or "", summary, pad, theme))


def _sticker_text(lines: str) -> str:
    parts = [part.strip() for part in lines.split("|")]
    if len(parts) > _MOST_LINES:
        raise BadOption("lines", f"has {len(parts)} lines: use at most {_MOST_LINES}.")
    return "\n".join(parts)


SHEETS = (
    Sheet(
        "controller",
        N_("Controller"),
        "The Decktendo pad, whose buttons are pressed with tokens.",
        _draw,
        _OPTIONS,
        games=GameChoice(
            "Print what each button does in this game, and its cartridge.", lambda game: game.buttons
        ),
        example='--cartridge "Moon Hop" --a Jump --b Duck',
        on_card=True,
        credit=CREDIT,
        quotes=lambda game, **own: [game.id] if game else [],
    ),
)
