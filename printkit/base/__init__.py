"""What every room stands on: errors, phrases, options, units and output."""
