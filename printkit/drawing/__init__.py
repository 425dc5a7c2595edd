"""Shapes in millimetres, their theme and fonts, and the writers that turn them into files."""
