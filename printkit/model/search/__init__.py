"""Budgeted search, and what a computer player must offer. Knows no game."""
