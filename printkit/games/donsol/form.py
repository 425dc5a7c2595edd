"""Donsol's record form: a room to a row."""

from printkit.model.form import Column, Form

FORM = Form(
    (
        Column("Deal", 34, "cards dealt", "[____]"),
        Column("Move", 38, "cards taken, in order, or escape", "____"),
        Column("Health", 11, "health", is_logged=False),
    ),
    counts="Room",
    checkpoint=4,
    length=32,
    sample=("3D 7D 7C 8S", "7D 8S 7C 3D", "20"),
)
