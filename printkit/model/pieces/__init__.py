"""The things that games are played with, as data and notation only."""
