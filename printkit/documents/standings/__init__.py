"""Standings as rows of text, and as pages for the wall."""
