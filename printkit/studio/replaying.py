"""A checked game, a step at a time, with its review if that is asked for."""

from functools import lru_cache

from printkit.base.errors import PrintkitError
from printkit.documents.replay.building import render_replay, scene_maker
from printkit.drawing.theme import COLOUR
from printkit.games.catalog import catalog
from printkit.paper.settings import read_settings
from printkit.play.review import Review, review
from printkit.referee.judge import Judgement, judge
from printkit.studio.checking import chosen_game, read_logs
from printkit.studio.screens import Download, Screen, Values, chosen_format

_SECONDS = 1
"""For each position of a review."""


def screen(values: Values) -> Screen:
    if "log" not in values:
        return Screen("refusal", [], {"problem": "There is no log in this address.", "tool": "check"})
    log, judgement, found = _chosen(values)
    match = judgement.match
    assert match
    last = len(match.steps) + bool(judgement.fault)
    step = min(max(values.get("step", 0, int), 0), last)
    game = [("log", log), *([("review", "yes")] if found else [])]
    context = {
        "game": match.game,
        "setting": match.rules.describe(),
        "scene": scene_maker(judgement, COLOUR, found)(step),
        "step": step,
        "last": last,
        "fault": judgement.fault,
        "review": found,
        "source": [("log", log)],
        "kept": game,
    }
    return Screen("replay", [*game, ("step", str(step))], context)


def download(values: Values) -> Download:
    _, judgement, found = _chosen(values)
    format = chosen_format(values, ["html", "pdf"])
    document = render_replay(judgement, format, read_settings({}), review=found)
    return Download.of(document, f"{'review' if found else 'replay'}.{format}")


def _chosen(values: Values) -> tuple[str, Judgement, Review | None]:
    """One game, as a clean log: a link to its replay must carry nothing else that was pasted."""
    logs, _ = read_logs(values)
    *_, judgement = chosen_game(logs, values.get("number") or values.get("reviewed"))
    if judgement.fault and not (judgement.match and judgement.fault.rule):
        raise PrintkitError(f"Line {judgement.fault.place.line}: {judgement.fault.message}")
    log = judgement.as_read()
    is_reviewed = "review" in values or "reviewed" in values
    return log, _judged(log), _review(log) if is_reviewed else None


def _judged(log: str) -> Judgement:
    return next(judge(log, catalog()))


@lru_cache(maxsize=8)
def _review(log: str) -> Review:
    """Kept, since each step of the replay asks for it."""
    match = _judged(log).match
    assert match
    return review(match, _SECONDS)
