"""Grids, and places to write."""
