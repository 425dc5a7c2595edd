"""Cards, dominoes and their box."""
