"""Print small tabletop games, build their rules booklet, and referee recorded games."""

__version__ = "1.0.0"
