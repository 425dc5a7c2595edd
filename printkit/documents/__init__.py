"""All that is made for paper or the web."""
