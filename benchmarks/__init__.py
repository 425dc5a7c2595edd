"""Speed and size targets, each measured against a yardstick in the same run. Run with `make bench`."""
