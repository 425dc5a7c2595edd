"""Turns sheets into pages and files, alone or bound into a game's kit."""
