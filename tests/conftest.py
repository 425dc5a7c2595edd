from typing import NamedTuple

import pytest
from hypothesis import settings

from printkit.cli import run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


class Run(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PRINTKIT_PAPER", "a4")

    def invoke(*arguments):
        code = run([str(each) for each in arguments])
        return Run(code, *capsys.readouterr())

    return invoke
