"""Paper in three dimensions: nets, solids and pictures of folding."""
