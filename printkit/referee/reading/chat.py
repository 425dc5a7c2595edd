"""Chat messages whose sender is not on their own line, but above it."""

from printkit.base.errors import closest
from printkit.base.spelling import squeezed
from printkit.model.catalog import Catalog
from printkit.model.game import Game
from printkit.referee.reading.gaps import Gap, Waiting
from printkit.referee.reading.lines import Line
from printkit.referee.reading.sorting import Other, Text
from printkit.referee.reading.vocabulary import RESIGNS, vocabulary_of
from printkit.referee.reading.wrapping import is_like_name, own_stamp


def take_stamp(line: Line, gap: Gap, catalog: Catalog, game: Game | None) -> str | None:
    """The sender, if this is a name and a time, or a time below a name. A time alone gives an empty one."""
    span = own_stamp(line.text)
    if span is None:
        return None
    above = gap.above
    is_split = span == (0, 0) and isinstance(above, Other) and above.line.text.istitle()
    name = above.line if above and is_split and is_like_name(above.line.text) else line.only(span)
    text = name.said().text
    named = catalog.get(text)
    is_step = game and any(map(vocabulary_of(game).is_step, name.folded.split()))
    if is_step or closest(text, RESIGNS) or (named and squeezed(named.name) == squeezed(text)):
        return None
    if above and name is above.line:
        gap.lines.pop()
    # It is no aside, but it must not hide a setting such as `Misere`.
    gap.lines.append(Waiting(Other(Text.COMMENT, name), follows_blank=True))
    return text


def as_continued(item: Other, gap: Gap) -> Other:
    """Prose straight below a message with no step in it is more of that message."""
    above = gap.above
    if (
        item.kind is Text.PROSE
        and isinstance(above, Other)
        and above.kind is Text.ASIDE
        and above.line.sender
    ):
        item.line.sender = above.line.sender
        return Other(Text.ASIDE, item.line)
    return item
