"""From a judged game to a replay's file."""

from collections.abc import Sequence
from pathlib import Path

from printkit.art.look import Look
from printkit.catalog import shelf
from printkit.check.narration import heading
from printkit.drawing.saving import FORMATS, save
from printkit.drawing.theme import THEMES, Theme
from printkit.errors import BadOption, counted
from printkit.files import write_whole
from printkit.output import Written, choose_format
from printkit.paper.frame import Frame
from printkit.paper.settings import Settings
from printkit.referee.judge import Judgement
from printkit.replay.scenes import Scene, fault_scene, scene
from printkit.replay.storyboard import single, storyboard
from printkit.rulebook.chapters import Rulebook
from printkit.rulebook.terminal import blocks_text

MOST_SCENES = 1000


def write_replay(
    judgement: Judgement, path: Path, settings: Settings, *, every: int = 1, at: int | None = None
) -> Written:
    """A storyboard, a web page or one position, by the path's ending. A fault is the scene after the last."""
    match, fault = judgement.match, judgement.fault
    assert match
    format, theme = choose_format(path, (*FORMATS, "html")), THEMES[settings.ink]
    look, rulebook = Look(theme, match.players.names, last=match.state), Rulebook(shelf())
    last = len(match.entries) + bool(fault)

    def scene_at(count: int) -> Scene:
        if fault and fault.rule and count == last:
            chapter, item = rulebook.rule(fault.rule)
            words = " ".join(blocks_text(item.blocks[:1]).split())
            return fault_scene(match, fault, f"{chapter.title}, rule {item.number}: {words}", look)
        return scene(match, count, look, has_fault=bool(fault))

    title = settings.title or ": ".join(
        [heading(match), *[" and ".join(match.players.names)] * match.players.are_named]
    )
    if at is not None and at > last:
        raise BadOption("at", f"cannot be {at}, as the game has {counted(last, 'step')}: use 0 to {last}.")
    if format in ("svg", "png") or (at is not None and format == "pdf"):
        return save([single(scene_at(last if at is None else at), theme)], path, format, title=title)
    counts = sorted({*range(0, last, every), len(match.entries), last, at or 0})
    if len(counts) > MOST_SCENES:
        least = -(-last // (MOST_SCENES - 4))
        raise BadOption(
            "every",
            f"{every} gives {len(counts):,} pictures, and the limit is {MOST_SCENES:,}: use {least} or more.",
        )
    scenes = [scene_at(count) for count in counts]
    if format == "html":
        write_whole({path: _web_page(scenes, counts.index(at or 0), title, theme, rulebook).encode()})
        return Written((path,), 0, f"one web page, {counted(len(scenes), 'picture')}")
    command = " ".join(
        ["printkit replay LOG -o replay.pdf", *[f"--every {every}"] * (every > 1), *settings.flags()]
    )
    frame = Frame(settings._replace(title=""), f"{match.setup.game.name} · Replay", command)
    return save(storyboard(scenes, title, frame), path, format, title=title, paper=settings.paper.name)


def _web_page(scenes: Sequence[Scene], first: int, title: str, theme: Theme, rulebook: Rulebook) -> str:
    from markupsafe import Markup

    from printkit.drawing.svg import SvgArtist

    artist = SvgArtist()
    images = [
        Markup(artist.inline(each.drawing.scaled(1.5), f"{each.title}. {each.caption}")) for each in scenes
    ]
    context = {
        "title": title,
        "scenes": list(zip(scenes, images, strict=True)),
        "first": first,
        "theme": theme,
        "definitions": Markup(artist.definitions()),
    }
    return rulebook.sources.render("replay.html.j2", context)
