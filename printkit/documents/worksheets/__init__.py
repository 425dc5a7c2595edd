"""Puzzles with proved answers, as data and as worksheets."""
