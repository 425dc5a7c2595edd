"""The dungeon of Donsol and Scoundrel."""
