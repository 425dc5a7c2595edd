"""Six Sigma's record form: a step through the tower to a row, with any fight."""

from printkit.model.form import Column, Form

FORM = Form(
    (
        Column("Move", 14, "direction"),
        Column("Draw", 18, "new card", "[_]"),
        Column("Fight", 14, "fight"),
        Column("Roll", 13, "roll", "[_]"),
        Column("Then", 29, "if it fails: lose-, back-"),
    ),
    checkpoint=8,
    sample=("up", "4YK", "a", "2", "lose-knots back-down"),
)
