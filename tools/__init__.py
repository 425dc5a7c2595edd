"""Commands for those who work on printkit."""
