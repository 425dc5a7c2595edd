"""Six Sigma's record form: a step through the tower to a row, with any fight."""

from printkit.model.form import DECKTET_LETTERS, Column, Form

FORM = Form(
    (
        Column("Move", 20, "Way you went"),
        Column("Draw", 22, "New card, if any", "[_]"),
        Column("Fight", 20, "Buttons pressed there"),
        Column("Roll", 14, "Roll", "[_]"),
        Column("Then", 40, "If you failed: token lost, way back"),
    ),
    f"Use a row for each step through the tower, and leave empty what did not happen. {DECKTET_LETTERS}",
    (("right", "3SK", "select a", "7", ""), ("up", "4YK", "a", "2", "lose-knots back-down")),
    checkpoint=8,
    length=48,
)
