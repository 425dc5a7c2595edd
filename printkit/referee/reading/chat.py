"""The importer for chats. A chat is known by its shape: a time of day, with a sender beside or near it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from printkit.base.spelling import squeezed
from printkit.model.catalog import Catalog
from printkit.referee.reading.lines import Line, Message, Use
from printkit.referee.reading.phrases import pattern, phrases

_MOST_NAME_WORDS = 4


def is_chat(text: str, catalog: Catalog) -> bool:
    times = (r":\d\d", r"\.(?<=\d\.)\d\d\b", r"h(?:(?<=\dh)|(?<=\d h) )\d\d\b")
    return any(re.search(time, text) for time in times) or bool(_unstamped_senders(text, catalog))


def chat_lines(lines: Iterable[Line], text: str, catalog: Catalog) -> Iterator[Line]:
    """Each message apart from its stamp, and with its sender, who may be before it, after it or below it."""
    unstamped = _unstamped_senders(text, catalog)
    message, is_below_time = None, False
    stamped = ((line, *_stamp(line.text, catalog)) for line in chain(lines, [Line(0, "", "")]))
    for (line, sender, end), (below, next_sender, next_end) in pairwise(stamped):
        rest = line.text[end:].strip(" >")
        is_above_time = not (end or next_sender) and next_end and not below.text[next_end:].strip()
        # A stamp and a few words are a sender's line only if a message follows.
        is_above_body = (end or is_below_time) and below.text.strip() and not next_end
        may_be_sender = not sender and (is_above_time or is_above_body)
        if (may_be_sender and _is_sender(rest, catalog, is_firm=end > 0)) or rest in unstamped:
            sender, end = rest.removesuffix(":"), len(line.text)
        is_below_time = end > 0 and not (sender or rest or (message and message.line == line.number - 1))
        if end:
            kept = message.sender if message and not rest else ""
            message = Message(_tidy(sender) or kept, line.number)
            yield line._replace(message=message).part(0, end, Use.STAMP)
        yield line._replace(message=message).part(end, len(line.text))


def _stamp(text: str, catalog: Catalog) -> tuple[str, int]:
    """The sender, if the line names one, and where its stamp ends: at 0 if it has none."""
    start = len(text) - len(text.lstrip(" >"))
    opening = text[start : start + 160]
    for shape in phrases()["patterns"]["openings"] if re.search(r"\d(?:[:.h]| h )\d\d", opening) else ():
        if match := pattern(shape).match(opening):
            sender = match[match.lastgroup] if match.lastgroup else ""
            if not sender or _is_sender(sender, catalog, is_firm=match.lastgroup == "firm"):
                return sender, start + match.end()
    return "", 0


def _is_sender(text: str, catalog: Catalog, *, is_firm: bool) -> bool:
    """Beside a mere time, as in `Misere 7:30`, it must look more like a name than it need beside a date."""
    game = catalog.get(text)
    is_ours = squeezed(text) in catalog.keys or (game and squeezed(game.name) == squeezed(text))
    if is_ours or not 0 < len(text.split()) <= _MOST_NAME_WORDS or re.search(r"^#|: |\d[-x]\w", text):
        return False
    return is_firm or (text.istitle() and bool(pattern("<plain_name>").fullmatch(text)))


def _unstamped_senders(text: str, catalog: Catalog) -> set[str]:
    """`Ines:` on a line of its own, where that happens again and again."""
    if ":\n" not in text and ":\r" not in text:
        return set()
    alone = pattern("(?m)<name_alone>").findall(text)
    names = Counter(name for name in alone if _is_sender(name[:-1], catalog, is_firm=True))
    return set(names) if names.total() > max(2, len(names)) else set()


def _tidy(sender: str) -> str:
    """`@ines:example.org (Ines)` is Ines."""
    shown = re.fullmatch(r"@\S+ \((.*)\)|@([^:]+):\S+", sender)
    return shown[1] or shown[2] if shown else sender.strip(" ~*")
