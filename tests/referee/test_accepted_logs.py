"""Logs with verdicts from a separate implementation of the rules. What is accepted here must stay so."""

import json
import re
from itertools import groupby
from pathlib import Path

import pytest

from printkit import check_file
from printkit.model.rules import SEATS

EXPECTED = [
    (listing.parent / name, list(rows))
    for listing in sorted(Path(__file__).parents[1].glob("logs/*/expected.jsonl"))
    for name, rows in groupby(
        map(json.loads, listing.read_text("utf-8").splitlines()), lambda row: row["file"]
    )
]


@pytest.mark.parametrize(("path", "rows"), EXPECTED, ids=[path.name for path, _ in EXPECTED])
def test_each_game_gets_its_known_verdict(path, rows):
    for row, verdict in zip(rows, check_file(path), strict=True):
        if "or_asks" in row and verdict.status == "unreadable":
            assert re.search(row["or_asks"], verdict.error.message, re.IGNORECASE)
            continue
        found = verdict.as_dict() | {"error_line": verdict.error and verdict.error.line}
        found["noted"] = bool(verdict.notes)
        found["winner"] = dict(zip(SEATS, verdict.players, strict=False)).get(verdict.outcome)
        wanted = {key: value for key, value in row.items() if key not in ("file", "why", "says", "or_asks")}
        assert "says" not in row or row["says"].lower() in verdict.error.message.lower()
        assert {key: found[key] for key in wanted} == wanted
