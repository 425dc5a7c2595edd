"""Jinja templates: how a book, a chapter and a replay are laid out."""
