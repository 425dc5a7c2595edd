"""Capture's record form: a line to a row, with a count of boxes now and then."""

from printkit.model.form import WHO, Column, Form

FORM = Form((WHO, Column("Move", 27, "from dot - to dot", "_-_")), checkpoint=10)
