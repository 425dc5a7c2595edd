"""One folder a game. `printkit.catalog` finds them; they never import each other."""
