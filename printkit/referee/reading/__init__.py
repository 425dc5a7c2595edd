"""From a file's bytes to lines, to records, to steps. Knows no game."""
