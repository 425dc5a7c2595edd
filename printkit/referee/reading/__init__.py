"""From a file's bytes to finished records, one for each game."""
