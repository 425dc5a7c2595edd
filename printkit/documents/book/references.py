"""Page numbers for the links between chapters. A place is named `chapter` or `chapter.rule`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from printkit.documents.book.flow import TextBlock
from printkit.documents.chapters.document import Span, Spans, reworded
from printkit.documents.chapters.rulebook import Chapter


def page_numbers(
    chapters: Sequence[Chapter], bodies: Sequence[list[TextBlock]], first: int
) -> dict[str, int]:
    """The page on which each chapter and each rule starts."""
    numbers: dict[str, int] = {}
    for chapter, body in zip(chapters, bodies, strict=True):
        numbers[chapter.id] = first
        numbers |= {
            f"{chapter.id}.{name}": page for page, block in enumerate(body, first) for name in block.holds
        }
        first += len(body)
    return numbers


def with_pages(chapter: Chapter, numbers: Mapping[str, int], word: str) -> Chapter:
    """The chapter with a page after each link to another one, if the book holds that one."""

    def change(spans: Spans) -> Iterator[Span]:
        for (id, rule), linked in groupby(spans, lambda span: span.target):
            run = list(linked)
            yield from run
            if id != chapter.id and id in numbers:
                text = f" ({word}\N{NO-BREAK SPACE}{numbers.get(f'{id}.{rule}', numbers[id])})"
                yield Span(text, is_ruling=run[-1].is_ruling, is_standard=run[-1].is_standard)

    return chapter._replace(blocks=reworded(chapter.blocks, change))
