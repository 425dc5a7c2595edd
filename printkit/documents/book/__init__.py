"""From chapters to the rules booklet: as pages, imposed for folding, or as a web page."""
