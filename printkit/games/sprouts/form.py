"""Sprouts' record form."""

from printkit.model.form import turn_about

FORM = turn_about(
    "Number the starting spots, and give each new spot the next number. Then write each line that is drawn.",
    ("1(4)2", "2(5)3"),
    width=36,
)._replace(length=24)
