"""Reads a chapter's Markdown, with its `{#names}`, `{@references}`, `==rulings==` and `++rules++`."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import Enum
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from printkit.base.errors import quoted
from printkit.documents.chapters.document import (
    Aside,
    Block,
    Code,
    Diagram,
    Heading,
    Items,
    ListItem,
    Paragraph,
    Plate,
    Span,
    Spans,
    Table,
)

DIAGRAM_KINDS = ("diagram", "change", "example")
_TAG = re.compile(r"\{#([a-z0-9-]+)\}\s*")
_REFERENCE = re.compile(r"\{@([a-z0-9-]+)\}")
_PLUSES = re.compile(r"(?<![\w+])\+\+(?![\s+])(.+?)(?<![\s+])\+\+(?![\w+])", re.DOTALL)
"""Only a pair that hugs its words is a mark, so that `C++` and a lone `++` stay text."""
_SWITCHES = {"strong": "is_bold", "em": "is_italic"}


class _Switch(Enum):
    RULING = "=="
    STANDARD = "++"


class TextFault(Exception):
    """A mistake on one line of a chapter's Markdown."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line
        self.message = message


def read_markdown(text: str, id: str = "", chapters: Collection[str] = ()) -> tuple[Block, ...]:
    """The blocks of chapter `id`, which may link to `chapters`. Rules are numbered as they come."""
    tree = SyntaxTreeNode(_parser().parse(text))
    return _Reader(tree, id, chapters).blocks(tree.children)


@cache
def _parser() -> MarkdownIt:
    # The default preset would pass <script> through, and has no tables.
    return MarkdownIt("js-default", {"typographer": True}).disable(["replacements", "strikethrough"])


def _line(node: SyntaxTreeNode) -> int:
    return node.map[0] + 1 if node.map else _line(node.parent) if node.parent else 1


def _tag(item: SyntaxTreeNode) -> str:
    first = item.children[0] if item.children else None
    match = _TAG.match(first.children[0].content) if first and first.type == "paragraph" else None
    return match[1] if match else ""


def _switches(texts: Sequence[str]) -> set[int]:
    """Which `++` marks of a paragraph open or close a standard rule, by their place in its joined text."""
    pairs = _PLUSES.finditer("".join(texts))
    return {place for pair in pairs for place in (pair.start(), pair.end() - 2)}


def _split(text: str, switches: Collection[int]) -> Iterator[str | _Switch]:
    done = 0
    for mark in re.finditer(r"==|\+\+", text):
        if mark[0] == "==" or mark.start() in switches:
            yield from (text[done : mark.start()], _Switch(mark[0]))
            done = mark.end()
    yield text[done:]


def _prose(token: Token) -> str:
    """A token as the search for `++` sees it: code and emphasis are opaque, and hold no marks."""
    return token.content if token.type == "text" else " " if token.tag == "br" else "\ufffc"


class _Reader:
    def __init__(self, tree: SyntaxTreeNode, id: str, chapters: Collection[str]) -> None:
        self._id = id
        self._chapters = chapters
        self._numbers: dict[str, int] = {}
        for node in tree.walk():
            if node.type == "list_item" and (name := _tag(node)):
                if name in self._numbers:
                    raise TextFault(_line(node), f"The rule name {{#{name}}} is used twice: keep one.")
                self._numbers[name] = len(self._numbers) + 1

    def blocks(self, nodes: Iterable[SyntaxTreeNode]) -> tuple[Block, ...]:
        return tuple(self._block(node) for node in nodes if node.type != "hr")

    def _block(self, node: SyntaxTreeNode) -> Block:
        match node.type:
            case "heading":
                return self._heading(node)
            case "bullet_list" | "ordered_list":
                return Items(tuple(self._items(node)))
            case "blockquote":
                return Aside(self.blocks(node.children))
            case "table":
                rows = [row for part in node.children for row in part.children]
                return Table(tuple(tuple(map(self._spans, row.children)) for row in rows))
            case "fence" | "code_block":
                kind, _, caption = node.info.strip().partition(" ")
                if kind in DIAGRAM_KINDS:
                    return Diagram(kind, self._caption(caption, _line(node)), node.content, _line(node))
                return Code(node.content.rstrip("\n"))
        inline = node.children[0].children
        if len(inline) == 1 and inline[0].type == "image":
            caption = self._caption(inline[0].content, _line(node))
            return Plate(str(inline[0].attrs["src"]), caption, _line(node))
        return Paragraph(self._spans(node))

    def _heading(self, node: SyntaxTreeNode) -> Heading:
        spans, tag = self._spans(node), _TAG.search(node.children[0].content)
        trimmed = (*spans[:-1], *(last._replace(text=last.text.rstrip()) for last in spans[-1:]))
        return Heading(int(node.tag[1]), trimmed, tag[1] if tag else "")

    def _items(self, node: SyntaxTreeNode) -> Iterator[ListItem]:
        names = [_tag(item) for item in node.children]
        for number, (name, item) in enumerate(
            zip(names, node.children, strict=True), int(node.attrs.get("start", 1))
        ):
            if any(names) and not name:
                raise TextFault(_line(item), "This rule has no name: start it with one, such as {#my-rule}.")
            shown = self._numbers.get(name, number if node.type == "ordered_list" else None)
            yield ListItem(shown, name, self.blocks(item.children))

    def _caption(self, text: str, line: int) -> str:
        if not text.strip():
            raise TextFault(line, "This picture has no caption: write one, for those who cannot see it.")
        tokens = _parser().parseInline(text)[0].children or []
        return "".join(span.text for span in self._styled(tokens, line))

    def _spans(self, node: SyntaxTreeNode) -> Spans:
        token = node.children[0].token if node.children else None
        return tuple(self._styled((token and token.children) or [], _line(node)))

    def _styled(self, tokens: Sequence[Token], line: int) -> Iterator[Span]:
        style = Span("")
        texts = [_prose(token) for token in tokens]
        switches, start = _switches(texts), 0
        for token, text in zip(tokens, texts, strict=True):
            if token.tag in _SWITCHES:
                style = style._replace(**{_SWITCHES[token.tag]: token.nesting > 0})  # type: ignore[arg-type]
            elif token.tag == "a":
                style = style._replace(link=self._address(str(token.attrs.get("href", ""))))
            elif token.type == "code_inline":
                yield style._replace(text=token.content.replace("\t", " "), is_code=True)
            elif token.type == "image":
                raise TextFault(line, "A picture must be a paragraph of its own: put blank lines around it.")
            else:
                for part in _split(text, {place - start for place in switches}):
                    if part is _Switch.RULING:
                        style = style._replace(is_ruling=not style.is_ruling)
                    elif part is _Switch.STANDARD:
                        style = style._replace(is_standard=not style.is_standard)
                    else:
                        yield from self._resolved(part, style, line)
            start += len(text)
        if style.is_ruling:
            raise TextFault(line, "A ruling opened with == is never closed: add == after it.")

    def _address(self, href: str) -> str:
        chapter, _, rule = href.partition("#")
        return f"#{chapter}.{rule}".rstrip(".") if chapter in self._chapters else href

    def _resolved(self, text: str, style: Span, line: int) -> Iterator[Span]:
        """The words, with each reference as a number that links to its rule."""
        for index, part in enumerate(_REFERENCE.split(_TAG.sub("", text).replace("\t", " "))):
            if index % 2 == 0:
                yield from [style._replace(text=part)] if part else []
            elif part in self._numbers:
                yield style._replace(text=str(self._numbers[part]), link=style.link or f"#{self._id}.{part}")
            else:
                raise TextFault(line, f"No rule in this chapter is named {quoted(part)}.")
