"""The Decktendo console, its cast and its tokens."""
