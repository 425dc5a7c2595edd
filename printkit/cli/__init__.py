"""The `printkit` command. Each subcommand is a module here that parses, calls and reports."""

import gc
import sys
import warnings
from importlib import import_module

import click

from printkit import __version__
from printkit.base.errors import BadOption, PrintkitError, unknown
from printkit.base.output import Notice
from printkit.cli.console import discard, prepare_streams, warn

COMMANDS = (
    "list",
    "kit",
    "print",
    "book",
    "rules",
    "puzzles",
    "check",
    "pair",
    "standings",
    "replay",
    "review",
    "hint",
    "play",
    "learn",
    "studio",
)
_BAD_INPUT = 2
_INTERRUPTED = 130


class _LazyCommands(click.Group):
    """Imports only the command that is run, so that `check` never waits for reportlab."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise PrintkitError(unknown("command", cmd_name, COMMANDS))
        command: click.Command = import_module(f"{__name__}.{cmd_name}_command").command
        return command


@click.group(
    cls=_LazyCommands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, prog_name="printkit")
def cli() -> None:
    """Print small tabletop games, build their rules booklet, and referee recorded games.

    \b
    Examples:
      printkit kit capture hako
      printkit print hako-sonobe --dice 2 -o dice.pdf
      printkit check friday.log
    """


def run(arguments: list[str] | None = None) -> int:
    """Run a command and return its exit code. Bad input gets one sentence, never a traceback."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("default", Notice)
            warnings.showwarning = lambda message, *_, **__: warn(str(message))
            code = _dispatch(arguments)
        sys.stdout.flush()
        return code
    except click.UsageError as error:
        advice = f" See '{error.ctx.command_path} --help'." if error.ctx else ""
        return _refuse(error.format_message() + advice)
    except BadOption as error:
        return _refuse(f"--{error}")
    except PrintkitError as error:
        return _refuse(str(error))
    except OSError as error:
        discard(sys.stdout)
        return _refuse(f"Cannot write the output ({error.strerror}): send it somewhere else.")
    except click.Abort:
        return _INTERRUPTED


def main() -> None:
    prepare_streams()
    # Shapes and positions are countless small tuples without cycles, so looking for cycles is wasted time.
    gc.set_threshold(100_000)
    code = run()
    gc.freeze()
    sys.exit(code)


def _dispatch(arguments: list[str] | None) -> int:
    try:
        return int(cli.main(arguments, prog_name="printkit", standalone_mode=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        return _BAD_INPUT


def _refuse(message: str) -> int:
    warn(message)
    return _BAD_INPUT
