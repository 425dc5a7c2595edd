"""From drawings to printable pages: paper, margins, footers, tiles, card sheets and nets."""
