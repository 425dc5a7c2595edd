"""Scoundrel's record form: a room to a row."""

from printkit.model.form import Column, Form

FORM = Form(
    (
        Column("Deal", 34, "new cards dealt", "[____]"),
        Column("Move", 42, "cards taken, in order, or avoid", "___"),
        Column("Health", 11, "health", is_logged=False),
    ),
    counts="Room",
    checkpoint=4,
    length=32,
    sample=("10H 2C 8D 9C", "8D 9C 2C/bare", "17"),
)
