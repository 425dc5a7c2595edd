"""Hako's record form."""

from printkit.model.form import turn_about

FORM = turn_about(
    "For each die, write its cell as the mat names it, an equals sign, and the compass letters of its "
    "painted triangles. North is the next row up. Begin in the middle of the mat.",
    ("m13=NE", "n13=day"),
    width=36,
    plate="compass",
)
