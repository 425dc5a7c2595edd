"""What a game must offer, the log reader and the judge. Knows no game."""
