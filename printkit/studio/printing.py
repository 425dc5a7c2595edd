"""Print: a form for any job, its pages as they will be, and its file."""

from typing import Any

from printkit.base.errors import PrintkitError
from printkit.drawing.fonts import MissingGlyph
from printkit.drawing.shapes import Drawing
from printkit.games.catalog import find_sheet, sheet_names
from printkit.play.puzzles import puzzle_games
from printkit.studio.jobs import command, read_job, sheet_label
from printkit.studio.screens import Download, Posted, Screen, Values, chosen_format

_PAGES_SHOWN = 4
"""At a time, since a page of cards is much for a phone to draw."""


def screen(values: Values) -> Screen:
    name = values.get("job")
    if not name:
        labelled = {sheet_label(sheet): sheet for sheet in map(find_sheet, sheet_names())}
        return Screen("jobs", [], {"sheets": labelled, "puzzles": puzzle_games()})
    form = Posted(values, [("job", name)])
    job, read_settings = read_job(name, form)
    context: dict[str, Any] = {"name": name, "job": job, "form": form}
    try:
        if not form.problems:
            settings = read_settings()
            pages, count, sheets, advice = job.preview(settings)
            starts = range(1, len(pages) + 1, _PAGES_SHOWN)
            groups = [range(start, min(start + _PAGES_SHOWN, starts.stop)) for start in starts]
            shown = next((each for each in groups if values.get("page", type=int) in each), groups[0])
            context |= {
                "settings": settings,
                "command": command(job, settings),
                "sheets": sheets,
                "count": count,
                "advice": advice,
                "groups": groups,
                "pages": {number: Drawing(*pages[number - 1][:3]) for number in shown},
            }
    except PrintkitError as error:
        form.refuse(error, "title" if isinstance(error, MissingGlyph) else "")
    return Screen("print", form.address, context)


def download(values: Values) -> Download:
    # An empty seed was drawn afresh for the preview, and the file must be what that showed.
    values = values.copy()
    values["seed"] = values.get("seed", "").strip() or values.get("shown-seed", "")
    form = Posted(values, [])
    job, read_settings = read_job(values.get("job", ""), form)
    for name, problem in form.problems.items():
        raise PrintkitError(f"{form.fields[name].label}: {problem}")
    format = chosen_format(values, job.formats)
    return Download.of(job.document(read_settings(), format), f"{job.stem}.{format}")
