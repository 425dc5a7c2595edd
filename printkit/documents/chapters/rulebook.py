"""Chapters, and the rules in them."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from printkit.base.decoding import MOST_MEGABYTES
from printkit.base.errors import PrintkitError
from printkit.base.language import ENGLISH, Language
from printkit.documents.chapters.document import Block, Heading, Items, ListItem, walk, words
from printkit.documents.chapters.facts import facts_of
from printkit.documents.chapters.markdown import TextFault, read_markdown
from printkit.documents.chapters.sources import Sources
from printkit.model.catalog import Catalog
from printkit.model.game import RULE_NAMES, Game
from printkit.model.rules import MOST_STEPS
from printkit.referee.faults import LogRule

INTRODUCTION, LOG_CHAPTER = "introduction", "log"


class Chapter(NamedTuple):
    """One Markdown file, filled in and read."""

    id: str
    game: Game | None
    blocks: tuple[Block, ...]
    path: Path
    typed: str
    filled: str
    is_users: bool = False
    """Whether it came from a folder of the user's own."""

    @property
    def title(self) -> str:
        first = self.blocks[0]
        assert isinstance(first, Heading)
        return words(first.spans)

    @property
    def rules(self) -> list[ListItem]:
        lists = (block for block in walk(self.blocks) if isinstance(block, Items))
        return [item for block in lists for item in block.items if item.name]

    def cite(self, rule: ListItem) -> str:
        """`Capture, rule 3`."""
        return f"{self.title}, rule {rule.number}"

    def part(self, name: str) -> tuple[Block, ...]:
        """The blocks under the heading marked `{#name}`, up to the next heading. Empty if there is none."""
        for index, block in enumerate(self.blocks, 1):
            if isinstance(block, Heading) and block.name == name:
                return tuple(takewhile(lambda each: not isinstance(each, Heading), self.blocks[index:]))
        return ()

    def error(self, line: int, message: str) -> PrintkitError:
        """An error on a line of the filled-in text, at the line of the file that it came from."""
        matcher = SequenceMatcher(None, self.typed.splitlines(), self.filled.splitlines(), autojunk=False)
        typed_lines = (
            min(start + line - filled_start, max(end, start + 1))
            for _, start, end, filled_start, filled_end in matcher.get_opcodes()
            if filled_start < line <= filled_end
        )
        return PrintkitError(f"{self.path}:{next(typed_lines, line)}: {message}")


class Rulebook:
    """Reads each chapter when it is first asked for. Only the parts that kits print follow the language."""

    def __init__(
        self,
        catalog: Catalog,
        text: Path | None = None,
        templates: Path | None = None,
        language: Language = ENGLISH,
    ) -> None:
        self.catalog = catalog
        self._own_text = text
        self.sources = Sources(text, templates, language)
        self.ids = INTRODUCTION, *self.chapter_ids(list(catalog))
        """Of every chapter that there is."""
        self._chapters: dict[str, Chapter] = {}

    def chapter(self, id: str) -> Chapter:
        """A game's chapter by the game's id, or another by its file's name."""
        if id not in self._chapters:
            game = next((game for game in self.catalog if game.id == id), None)
            owner = game or next((each for each in self.catalog if id in each.companions), None)
            chapter = self.read(f"{id}.md", facts_of(owner) if owner else {}, game)
            _check_rules(chapter, game.part(RULE_NAMES) if game else LogRule if id == LOG_CHAPTER else ())
            self._chapters[id] = chapter
        return self._chapters[id]

    def named(self, name: str) -> Chapter:
        """A game's chapter by any of the game's names, or another by its file's name."""
        others = set(self.ids) - {INTRODUCTION}
        return self.chapter(name.lower() if name.lower() in others else self.catalog.find(name).id)

    def chapter_ids(self, games: Sequence[Game]) -> list[str]:
        """The games' own chapters, those that go with them, and the one on logs."""
        companions = dict.fromkeys(id for game in games for id in game.companions)
        return [*(game.id for game in games), *companions, LOG_CHAPTER]

    def rule(self, permanent_name: str) -> tuple[Chapter, ListItem]:
        """The rule that a verdict cites, such as `capture.line-free`."""
        id, _, name = permanent_name.partition(".")
        chapter = self.chapter(id)
        if not any(item.name == name for item in chapter.rules):
            # A user's text may be older than the variant that this rule belongs to.
            chapter = Rulebook(self.catalog).chapter(id)
        return chapter, next(item for item in chapter.rules if item.name == name)

    def read(self, name: str, facts: Mapping[str, Any], game: Game | None = None) -> Chapter:
        """Any Markdown text or template, as a chapter."""
        common = {"games": list(self.catalog), "MOST_STEPS": MOST_STEPS, "MOST_MEGABYTES": MOST_MEGABYTES}
        filled = self.sources.render(name, common | dict(facts))
        chapter = Chapter(
            name.partition(".")[0], game, (), self.sources.path(name), self.sources.typed(name), filled
        )
        try:
            blocks = read_markdown(filled, chapter.id, self.ids)
        except TextFault as fault:
            raise chapter.error(fault.line, fault.message) from None
        if not blocks or not isinstance(blocks[0], Heading):
            raise chapter.error(1, "A chapter must open with its title, such as '# Capture'.")
        return chapter._replace(blocks=blocks, is_users=chapter.path.parent == self._own_text)


def _check_rules(chapter: Chapter, cited: Iterable[str]) -> None:
    tagged = {f"{chapter.id}.{item.name}" for item in chapter.rules}
    for name in cited:
        if name not in tagged:
            lines = chapter.filled.splitlines()
            first_rule = next((number for number, line in enumerate(lines, 1) if "{#" in line), 1)
            tag = f"{{#{name.partition('.')[2]}}}"
            raise chapter.error(
                first_rule, f"No rule is tagged {tag}, which the referee cites: add that tag."
            )
