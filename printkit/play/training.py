"""The matchbox machine's training run, read from a log or simulated."""

from collections.abc import Iterable

from printkit.base.errors import PrintkitError
from printkit.base.language import _, using
from printkit.base.output import Document
from printkit.drawing.rendering import render
from printkit.games.hexapawn import GAME
from printkit.games.hexapawn.curve import learning_curve
from printkit.games.hexapawn.learning import Training
from printkit.paper.frame import Frame
from printkit.paper.settings import Settings
from printkit.paper.sheet import Leaf
from printkit.referee.judge import Judgement


def train_on(training: Training, judgements: Iterable[Judgement]) -> list[Judgement]:
    """Learn from the machine's games. Those with faults teach nothing, and are returned."""
    faulty = []
    has_machine = False
    for judgement in judgements:
        match = judgement.match
        is_machine = match is not None and judgement.game is GAME and match.values["machine"] == "matchbox"
        has_machine = has_machine or is_machine
        if judgement.fault and (is_machine or match is None):
            faulty.append(judgement)
        elif match and is_machine and match.actor is None and not match.declared:
            training.add(match.state, judgement.line)
    if not (has_machine or faulty):
        raise PrintkitError("No game in this log is the machine's: give each the header 'Machine: matchbox'.")
    return faulty


def render_curve(training: Training, format: str, settings: Settings, command: str) -> Document:
    with using(settings.language):
        # Translators: A graph of how the matchbox machine gets better.
        title = _("Learning curve")
        frame = Frame(settings, f"{_(GAME.name)} · {title}", " ".join([command, *settings.flags()]))
        curve = learning_curve(training, frame.theme).fitted(*frame.wide, most=1.3)
        pages = frame.pages([Leaf(curve, is_wide=True, is_to_scale=False)])
    return render(pages, format, title=title, paper=settings.paper.name, language=settings.language.tag)
