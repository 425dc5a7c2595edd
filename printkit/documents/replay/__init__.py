"""Draws a recorded game: as a storyboard, a web page or one position."""
