"""Capture by taps."""

from printkit.art.taps import Lines

TAPS = Lines
