"""Peg Solitaire's record form: a row for every jump that the largest board allows."""

from printkit.model.form import Column, Form

FORM = Form((Column("Move", 50, "from hole - to hole, and any more jumps"),), checkpoint=6, length=36)
