"""Page numbers for the book's links. A place is named `chapter` or `chapter.rule`."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from printkit.documents.book.arrangement import is_gathered, names_in
from printkit.documents.chapters.document import Span, Spans, reworded
from printkit.documents.chapters.rulebook import Chapter


def with_pages(chapter: Chapter, places: Mapping[str, str]) -> Chapter:
    """The chapter with a page after each link that leads out of it, if the book holds that place."""
    own = names_in(chapter)
    if not is_gathered(chapter):
        own.add("")

    def change(spans: Spans) -> Iterator[Span]:
        for (id, rule), linked in groupby(spans, lambda span: span.target):
            run = list(linked)
            yield from run
            if id in places and not (id == chapter.id and rule in own):
                place = places.get(f"{id}.{rule}", places[id])
                yield run[-1]._replace(text=f" ({place})", is_bold=False, is_code=False, link="")

    return chapter._replace(blocks=reworded(chapter.blocks, change))
