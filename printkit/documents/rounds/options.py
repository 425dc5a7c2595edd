"""The options of a round's files."""

from printkit.base.options import Choice, Whole

FORMAT = Choice("format", ("xlsx", "csv"), help="The sheet for the results; at first, xlsx.")
PER_PAGE = Whole("per-page", 1, 2, default="1", help="How many tables share a sheet, in the pencil games.")
