"""Hako's record form. No die is lifted until all are down."""

from printkit.model.form import WHO, Column, Form

FORM = Form((WHO, Column("Move", 44, "lifted (if any) - set on = paint", "_-_=_")))
