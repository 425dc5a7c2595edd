"""What several games share: sheets, page layouts and taps."""
