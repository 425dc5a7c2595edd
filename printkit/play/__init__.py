"""A game at the terminal, hints, the computer, and the matchbox machine's training."""
