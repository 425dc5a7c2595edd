"""The sheets that games share: one module each, named after it, with its `SHEETS`."""
