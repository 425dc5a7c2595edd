"""From a judged game to its replay."""

from collections.abc import Callable
from itertools import pairwise

from printkit.art.look import Look
from printkit.base.errors import BadOption, counted
from printkit.base.output import Document
from printkit.documents.chapters.rulebook import Rulebook
from printkit.documents.replay.scenes import Scene, fault_scene, scene
from printkit.documents.replay.storyboard import single, storyboard
from printkit.documents.replay.web import web_page
from printkit.drawing.rendering import render
from printkit.drawing.theme import THEMES, Theme
from printkit.games.catalog import catalog
from printkit.paper.frame import Frame
from printkit.paper.settings import Settings
from printkit.play.hints import check_at
from printkit.play.review import Review
from printkit.referee.judge import Judgement
from printkit.referee.narration import heading

FORMATS = ("pdf", "svg", "png", "html")
MOST_SCENES = 1000


def scene_maker(judgement: Judgement, theme: Theme, review: Review | None = None) -> Callable[[int], Scene]:
    """Draws the game after any number of steps. A fault is the scene after the last."""
    match, fault = judgement.match, judgement.fault
    assert match
    look = Look(theme, match.players.names, last=match.state)
    marks = {slip.number: slip.text for slip in review.slips} if review else {}

    def scene_at(count: int) -> Scene:
        if fault and fault.rule and count > len(match.steps):
            chapter, item = Rulebook(catalog()).rule(fault.rule)
            return fault_scene(match, fault, f"{chapter.cite(item)}: {item.opening}", look)
        found = scene(match, count, look, has_fault=bool(fault))
        if review and not count:
            found = found._replace(caption=" ".join([found.caption, *review.summary]).strip())
        return found._replace(mark=marks.get(count, ""), comments=_comments(judgement, count, count))

    return scene_at


def render_replay(
    judgement: Judgement,
    format: str,
    settings: Settings,
    *,
    every: int = 1,
    at: int | None = None,
    review: Review | None = None,
) -> Document:
    """A storyboard, a web page or one position."""
    match, theme = judgement.match, THEMES[settings.ink]
    assert match
    scene_at, last = scene_maker(judgement, theme, review), len(match.steps) + bool(judgement.fault)
    title = settings.title or ": ".join(
        [heading(match), *([" and ".join(match.players.names)] if match.players.are_named else [])]
    )
    check_at(at or 0, last)
    if format in ("svg", "png") or (at is not None and format == "pdf"):
        return render([single(scene_at(last if at is None else at), theme)], format, title=title)
    counts = sorted({*range(0, last, every), len(match.steps), last, at or 0})
    if len(counts) > MOST_SCENES:
        least = -(-last // (MOST_SCENES - 4))
        raise BadOption(
            "every",
            f"{every} gives {len(counts):,} pictures, and the limit is {MOST_SCENES:,}: use {least} or more.",
        )
    scenes = (
        scene_at(count)._replace(comments=_comments(judgement, shown + 1, count))
        for shown, count in pairwise([-1, *counts])
    )
    if format == "html":
        page = web_page(scenes, counts.index(at or 0), title, judgement.notes())
        return Document((page.encode(),), paper=f"one web page, {counted(len(counts), 'picture')}")
    verb, flags = "review" if review else "replay", [f"--every {every}"] if every > 1 else []
    command = " ".join([f"printkit {verb} LOG -o {verb}.pdf", *flags, *settings.flags()])
    frame = Frame(settings._replace(title=""), f"{match.game.name} · {verb.capitalize()}", command)
    return render(storyboard(list(scenes), title, frame), format, title=title, paper=settings.paper.name)


def _comments(judgement: Judgement, first: int, last: int) -> tuple[str, ...]:
    """The log's own, on these steps. A picture takes those of any steps that were skipped before it."""
    return tuple(text for count, text in judgement.comments if first <= count <= last)
