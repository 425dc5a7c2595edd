"""Verdicts and standings, as data and as text."""
