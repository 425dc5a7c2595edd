"""Boards drawn in text, for every game that has a grid."""

from collections.abc import Sequence


def text_board(rows: Sequence[str], row_labels: Sequence[str], column_labels: str) -> str:
    """Rows of text, top first, each after its label, above a line of column labels."""
    width = max(map(len, row_labels))
    lines = [f"{label:>{width}}  {row}" for label, row in zip(row_labels, rows, strict=True)]
    return "\n".join(line.rstrip() for line in [*lines, f"{'':{width}}  {column_labels}"])
