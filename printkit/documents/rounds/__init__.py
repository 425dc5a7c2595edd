"""A round of an event: its sheet of results, its pairings for the wall, and a page for each table."""
