"""What `print` and `kit` share: flags for a sheet's options and the page's, and the report."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import click

from printkit.base.options import Option
from printkit.base.output import CUT_ENDING, Written, printable
from printkit.cli.flags import flag
from printkit.paper.card_backs import BLEED
from printkit.paper.settings import PAGE_OPTIONS, Settings, read_settings


def with_page_flags(options: Iterable[Option[Any]]) -> Callable[[click.Command], click.Command]:
    """A decorator, to stand above `click.command`."""

    def add(command: click.Command) -> click.Command:
        command.params += [
            _bleed_flag() if each is BLEED else flag(each) for each in (*options, *PAGE_OPTIONS)
        ]
        return command

    return add


def take_settings(given: dict[str, Any], title: str | None) -> Settings:
    page = {option.keyword: given.pop(option.keyword) for option in PAGE_OPTIONS}
    return read_settings(page, title, given.pop("text", None))


def described(written: Written) -> str:
    """With a cutter's files named apart from the pages."""
    cuts = [path for path in written.paths[1:] if path.name.endswith(CUT_ENDING)]
    pages = replace(written, paths=written.paths[: len(written.paths) - len(cuts)])
    if not cuts:
        return str(pages)
    names = cuts[0].name if len(cuts) == 1 else f"{cuts[0].name} to {cuts[-1].name}"
    return f"{pages}, with {printable(names)} for a cutter"


def report(written: Written) -> None:
    if written.advice:
        click.echo(written.advice)
    click.echo(f"Wrote {described(written)}.")


def _bleed_flag() -> click.Option:
    return click.Option(
        ["--bleed"], metavar="[WIDTH]", is_flag=False, flag_value="yes", help=flag(BLEED).help
    )
