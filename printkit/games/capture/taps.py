"""Capture by taps."""

from printkit.games.shared.taps import Lines

TAPS = Lines
