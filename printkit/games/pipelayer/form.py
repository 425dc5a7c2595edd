"""Pipelayer's record form."""

from printkit.model.form import turn_about

FORM = turn_about(
    "For each pipe, write the two dots that it joins, by the letters and numbers round the board.",
    ("d3-d5", "c6-e6"),
    sides=("Cold's pipe (first player)", "Hot's pipe (second player)"),
    width=36,
)
