"""The words of the rules: one Markdown file a chapter."""
