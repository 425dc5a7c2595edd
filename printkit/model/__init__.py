"""All that a game's author must read: what a game declares, and what its rules must offer."""
