"""Fold: the Hako die, a step to a page."""

from flask import Blueprint, abort, render_template

from printkit.base.language import _, pgettext
from printkit.drawing.theme import theme_for
from printkit.games.hako.die_art import finished_dice
from printkit.games.hako.sheets.steps import sections
from printkit.paper.folding.fold_signs import meanings

fold_pages = Blueprint("fold", __name__)

_FRAMES = 30


@fold_pages.get("/fold.html")
def overview() -> str:
    say = {
        "title": _("Fold a Hako die"),
        "lead": _(
            "Six printed squares make a die, with no glue. "
            "Watch each fold move, and turn the cube about as it comes together."
        ),
        "time": _("A beginner needs about 45 minutes for each die. The quick kit plays without any."),
        "start": _("Start folding"),
        "squares": _("Print the squares"),
        "rules": _("How to play Hako"),
        "more": _("More about its dice"),
        "dice": _("Two finished dice"),
        "signs": _("The signs"),
    }
    return render_template(
        "folding.html.j2",
        say=say,
        sections=sections(theme_for("colour")),
        dice=finished_dice(theme_for("colour")),
        signs=meanings(theme_for("colour")),
    )


@fold_pages.get("/fold-<int:number>.html")
def one_step(number: int) -> str:
    steps = [(section, step) for section in sections(theme_for("colour")) for step in section.steps]
    if not 0 < number <= len(steps):
        abort(404)
    section, step = steps[number - 1]
    frames = [step.motion(index / _FRAMES) for index in range(_FRAMES + 1)] if step.motion else []
    tiles = [tile._asdict() for tile in step.solid()] if step.solid else []
    say = {
        "title": _("Step {number}: {title}").format(number=number, title=step.title),
        "place": _("Step {number} of {count}").format(number=number, count=len(steps)),
        "picture": _("The diagram for step {number}").format(number=number),
        "motion": _("The same step in motion"),
        "solid": _("The die after this step. Drag it, or use the arrow keys, to turn it."),
        "all": _("All steps"),
        "views": pgettext("ways to see a step", "View"),
        "diagram": _("Diagram"),
        "watch": _("Watch it"),
        "turn": _("Turn it about"),
        "scrub": _("Move it yourself"),
        "back": pgettext("step", "Back"),
        "next": pgettext("step", "Next"),
        "rules": pgettext("how to play", "Rules"),
    }
    return render_template(
        "fold.html.j2",
        say=say,
        section=section,
        step=step,
        number=number,
        count=len(steps),
        frames=frames,
        tiles=tiles,
    )
