"""What the book prints of each chapter, and where: one summary, and its notation in the appendix."""

from collections.abc import Iterable, Mapping, Sequence

from printkit.documents.chapters.document import Block, Heading, Paragraph, Span, words
from printkit.documents.chapters.rulebook import INTRODUCTION, Chapter, Rulebook
from printkit.model.game import Game

NOTATION = "Notation"
"""Names a chapter's part in the appendix, as a tag names a rule. No tag has a capital."""

Division = tuple[Chapter, ...]
"""What starts on a new page: a chapter, and then any parts of others that it has gathered."""


def chapters_of(rulebook: Rulebook, games: Sequence[Game]) -> list[Chapter]:
    """The introduction, the games, their companion chapters, and the one on logs."""
    introduction = rulebook.read(f"{INTRODUCTION}.md", {"games": games})
    return [introduction, *map(rulebook.chapter, rulebook.chapter_ids(games))]


def arranged(chapters: Sequence[Chapter], phrases: Mapping[str, str]) -> list[Division]:
    """The last chapter becomes the appendix. The others each point to their part of it."""
    *others, log = map(_with_one_summary, chapters)
    divisions: list[Division] = []
    gathered = []
    for chapter in others:
        rest, record = _parted(chapter.blocks, "record")
        if record:
            pointer = Paragraph(
                (
                    Span(f"{_wording(record[0])}: ", is_italic=True),
                    Span(phrases["see_appendix"], is_italic=True, link=f"#{chapter.id}.{NOTATION}"),
                    Span(".", is_italic=True),
                )
            )
            heading = Heading(2, (Span(chapter.title),), NOTATION)
            gathered.append(chapter._replace(blocks=(heading, *record[1:])))
            rest = (*rest, pointer)
        divisions.append((chapter._replace(blocks=rest),))
    title = Heading(1, (Span(f"{phrases['appendix']} {log.title}"),))
    return [*divisions, (log._replace(blocks=(title, *log.blocks[1:])), *gathered)]


def standing_alone(chapter: Chapter) -> Chapter:
    """With no appendix to hold it, the notation comes last."""
    rest, record = _parted(_with_one_summary(chapter).blocks, "record")
    return chapter._replace(blocks=(*rest, *record))


def names_in(chapter: Chapter) -> set[str]:
    """What a link can lead to within it."""
    names = {rule.name for rule in chapter.rules}
    if is_gathered(chapter):
        names.add(NOTATION)
    return names


def is_gathered(chapter: Chapter) -> bool:
    first = chapter.blocks[0]
    return isinstance(first, Heading) and first.name == NOTATION


def _with_one_summary(chapter: Chapter) -> Chapter:
    """Our `{#turn}` is printed on a kit's mat. A user's is printed nowhere else, so it stays."""
    if chapter.is_users:
        return chapter
    return chapter._replace(blocks=_parted(chapter.blocks, "turn")[0])


def _parted(blocks: tuple[Block, ...], name: str) -> tuple[tuple[Block, ...], tuple[Block, ...]]:
    """All but a marked part, and that part with its heading and its lesser headings."""
    headings = [(index, block) for index, block in enumerate(blocks) if isinstance(block, Heading)]
    for start, opening in headings[1:]:
        if opening.name == name:
            ends: Iterable[int] = (at for at, each in headings if at > start and each.level <= opening.level)
            end = min(ends, default=len(blocks))
            return blocks[:start] + blocks[end:], blocks[start:end]
    return blocks, ()


def _wording(heading: Block) -> str:
    assert isinstance(heading, Heading)
    return words(heading.spans)
