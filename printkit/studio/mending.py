"""A suggested step, put into a log and taken out again."""

import json
from typing import NamedTuple

from printkit.referee.reading.lines import split_lines


class Mend(NamedTuple):
    """It names the text that it replaces, so it does nothing twice, or to a log that has changed there."""

    log: int
    line: int
    column: int
    """All three count from 1."""
    old: str
    new: str

    def __str__(self) -> str:
        return json.dumps(self, ensure_ascii=False)

    @classmethod
    def read(cls, text: str) -> "Mend | None":
        try:
            log, line, column, old, new = json.loads(text)
            return cls(int(log), int(line), int(column), str(old), str(new))
        except (ValueError, TypeError):
            return None

    def undone(self) -> "Mend":
        return self._replace(old=self.new, new=self.old)

    def applied(self, texts: list[str]) -> list[str] | None:
        """The logs after it; or None if it does not fit them."""
        if not 0 < self.log <= len(texts):
            return None
        lines = split_lines(texts[self.log - 1])
        start = self.column - 1
        if not 0 < self.line <= len(lines) or not lines[self.line - 1].startswith(self.old, start):
            return None
        line = lines[self.line - 1]
        lines[self.line - 1] = line[:start] + self.new + line[start + len(self.old) :]
        mended = list(texts)
        mended[self.log - 1] = "\n".join(lines)
        return mended
