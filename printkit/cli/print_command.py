"""`printkit print SHEET`."""

from pathlib import Path
from typing import Any

import click

from printkit.base.output import choose_format
from printkit.cli.flags import PATH, text_flag, title_flag
from printkit.cli.paper_flags import report, take_settings, with_page_flags
from printkit.paper.card_backs import BACKS, CUTTER, PER_CARD


class _Sheets(click.Group):
    """Each sheet is a subcommand, with the flags that it declares."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        from printkit.games.catalog import sheet_names

        return sheet_names()

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        from printkit.documents.sheet import formats_of, render_sheet
        from printkit.games.catalog import find_sheet

        sheet = find_sheet(cmd_name)
        example = " ".join(
            filter(None, ["printkit print", sheet.name, sheet.example, f"-o {sheet.name}.pdf"])
        )

        switches = [CUTTER, PER_CARD] if BACKS in sheet.options else [CUTTER]

        @with_page_flags([*sheet.options, *switches])
        @click.command(
            sheet.name, help=f"{sheet.summary}\n\n\b\nExample:\n  {example}", short_help=sheet.summary
        )
        @click.option("-o", "--output", type=PATH, metavar="FILE", help=f"[default: {sheet.name}.pdf]")
        @click.option("--format", metavar="|".join(formats_of(sheet)), help="By default, from FILE's ending.")
        @title_flag
        def print_sheet(output: Path | None, format: str | None, title: str | None, **given: Any) -> None:
            settings = take_settings(given, title)
            if given.get(PER_CARD.keyword):
                path = output or Path(sheet.name)
                format = choose_format(path, ["png"], format or "png")
            else:
                path = output or Path(f"{sheet.name}.{(format or 'pdf').lower()}")
                format = choose_format(path, formats_of(sheet), format)
            document = render_sheet(sheet, given, settings, format)
            report(document.save(path))

        return text_flag(print_sheet) if sheet.quotes else print_sheet

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Sheets"):
            names = self.list_commands(ctx)
            formatter.write_dl([(name, self.get_command(ctx, name).short_help or "") for name in names])


@click.group("print", cls=_Sheets, options_metavar="", subcommand_metavar="SHEET [OPTIONS]")
def command() -> None:
    """Print one sheet, as PDF, SVG or PNG.

    \b
    Examples:
      printkit print capture --size 3x3 --per-page 4 -o capture.pdf
      printkit print hako-sonobe --help
    """
