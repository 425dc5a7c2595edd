"""From `rules_text` to chapters, and to each rule's name, number and words."""
