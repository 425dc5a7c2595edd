"""Phutball's record form."""

from printkit.model.form import turn_about

FORM = turn_about(
    "For a man, write his point, by the letters and numbers round the pitch. For a jump, write where the "
    "ball started and every point where it landed.",
    ("h11", "h10-h12"),
    width=36,
)
