"""Flags made from declared options, and those that several commands share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from printkit.base.options import Option, Switch

PATH = click.Path(path_type=Path, readable=False)
game_flag = click.option("--game", metavar="GAME", help="The game, for a log that has no 'Game:' line.")
encoding_flag = click.option(
    "--encoding", metavar="NAME", help="For a log that is not UTF-8, UTF-16 or Windows-1252, such as cp1250."
)
text_flag = click.option(
    "--text",
    type=PATH,
    metavar="DIR",
    help="A folder of your own rules text, which replaces ours file by file.",
)
title_flag = click.option("--title", metavar="TEXT", help="Your own heading, up to 80 characters.")


def flag(option: Option[Any]) -> click.Option:
    """A flag whose value is the text as typed, or None. The option itself reads it later."""
    if isinstance(option, Switch):
        names = f"--{option.name}/--no-{option.name}" if option.value() else f"--{option.name}"
        return click.Option([names], is_flag=True, default=None, help=option.help)
    default = "" if option.default is None else f"  [default: {option.default}]"
    help = f"{option.help} Use {option.accepts}.{default}"
    return click.Option([f"--{option.name}"], metavar="VALUE", help=help)


def with_flags(options: Iterable[Option[Any]]) -> Callable[[click.Command], click.Command]:
    """A decorator, to stand above `click.command`."""

    def add(command: click.Command) -> click.Command:
        command.params += map(flag, options)
        return command

    return add
