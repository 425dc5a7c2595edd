"""Remakes the manual's pictures, gallery.md, games.md, sampler.pdf and the README's table of games.

Run with `make gallery`.
"""

import re
import shlex
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

from printkit.base.options import Option, Switch
from printkit.cli import run
from printkit.games.catalog import catalog, find_sheet, sheet_names
from printkit.games.shared.sheets.sampler import ANY_PAPER
from printkit.paper.sheet import Sheet

DOCS = Path(__file__).parent
NOTICE = "<!-- Made by `make gallery`. Edit the declarations in the source instead. -->"
TABLE = "#d9d4c7"
SHOWN_PAGES = {"hako-sonobe": (2, 5), "hako-net": (1, 2), "matchboxes": (1, 2), "sampler": (1, 2)}
"""For sheets whose first page alone would not show what they are."""
KIT_PICTURE = [
    [("kit capture", 1), ("kit donsol", 1), ("kit hexapawn", 1), ("kit steve", 1)],
    [("kit donsol", 2), ("kit phutball", 1), ("kit six-sigma", 2), ("kit pegs", 1)],
]
SAMPLER = ["print", "sampler", "--paper", ANY_PAPER]
GAMES_HEADING = "| Game | | Players | Age | Minutes | Sheets | Prepare |"


@cache
def printed(words: str) -> bytes:
    with TemporaryDirectory() as folder:
        output = folder if words.startswith("kit") else str(Path(folder, "sheet.pdf"))
        if run([*shlex.split(words), "--paper", "a4", "-o", output]):
            raise SystemExit(f"Could not {words}")
        return next(Path(folder).iterdir()).read_bytes()


def page(words: str, number: int, height: int) -> Image.Image:
    image = pypdfium2.PdfDocument(printed(words))[number - 1].render(scale=2).to_pil()
    size = round(image.width * height / image.height), height
    return ImageOps.expand(image.resize(size, Image.Resampling.LANCZOS), 5, TABLE)


def save(rows: list[list[Image.Image]], name: str) -> None:
    width, height = max(sum(each.width for each in row) for row in rows), rows[0][0].height
    whole = Image.new("RGB", (width, height * len(rows)), TABLE)
    for index, row in enumerate(rows):
        x = (width - sum(each.width for each in row)) // 2
        for each in row:
            whole.paste(each, (x, index * height))
            x += each.width
    whole.quantize(96, Image.Quantize.FASTOCTREE).save(DOCS / "images" / f"{name}.png", optimize=True)


def example(sheet: Sheet) -> str:
    return f"print {sheet.name} {sheet.example}".strip()


def pictures() -> None:
    for sheet in map(find_sheet, sheet_names()):
        save(
            [[page(example(sheet), number, 340) for number in SHOWN_PAGES.get(sheet.name, (1,))]], sheet.name
        )
    save([[page(words, number, 320) for words, number in row] for row in KIT_PICTURE], "kit")
    save([[page("print hako-sonobe", number, 460) for number in (2, 3, 5)]], "folding")


def options_table(heading: str, names: list[str], options: tuple[Option, ...]) -> list[str]:
    rows = [
        f"| `{name}` | {option.default or ''} | "
        f"{option.help}{'' if isinstance(option, Switch) else f' Use {option.accepts}.'} |"
        for name, option in zip(names, options, strict=True)
    ]
    return [f"| {heading} | Default | Meaning |", "|---|---|---|", *rows, ""] if rows else []


def gallery() -> list[str]:
    lines = [
        "# Gallery",
        "",
        NOTICE,
        "",
        "Every sheet also takes the [page options](printing.md#page-options) and `--cutter`.",
        "",
    ]
    for sheet in map(find_sheet, sheet_names()):
        lines += [f"## {sheet.name}", "", sheet.summary, "", f"![{sheet.title}](images/{sheet.name}.png)", ""]
        lines += ["```console", f"$ printkit {example(sheet)}", "```", ""]
        flags = [
            f"--{'no-' if isinstance(each, Switch) and each.value() else ''}{each.name}"
            for each in sheet.options
        ]
        lines += options_table("Flag", flags, sheet.options)
    return lines


def games() -> list[str]:
    lines = ["# Each game's headers and words", "", NOTICE, ""]
    lines += [
        "The [log format](log-format.md) has what all games share, and `printkit rules GAME` the rules.",
        "",
    ]
    for game in catalog():
        lines += [
            f"## {game.name}",
            "",
            f"{game.summary} Its id is `{game.id}`. Its score: {game.score or 'none'}.",
            "",
        ]
        lines += options_table("Header", [f"{option.header}:" for option in game.options], game.options)
        lines += [
            "| Word | Meaning |",
            "|---|---|",
            *(f"| `{word}` | {meaning} |" for word, meaning in game.words),
            "",
        ]
        lines += [
            f"Examples: [a whole game](../examples/{game.id}.log), [a "
            f"mistake](../examples/{game.id}-mistake.log).",
            "",
        ]
    return lines


def games_table() -> str:
    """For the README."""
    rows = [GAMES_HEADING, "|---|---|---|---|---|---|---|"]
    for game in catalog():
        name = f"**{game.name}**" + "".join(f", or {other}" for other in game.also_called)
        cells = (
            name,
            game.summary,
            game.player_count,
            f"{game.age}+",
            game.minutes,
            f"{game.paper} / {game.quick_paper}",
            f"{game.preparation} / {game.quick_preparation}",
        )
        rows.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join(rows) + "\n"


if __name__ == "__main__":
    (DOCS / "gallery.md").write_text("\n".join(gallery()), "utf-8")
    (DOCS / "games.md").write_text("\n".join(games()), "utf-8")
    readme = DOCS.parent / "README.md"
    table = re.compile(rf"{re.escape(GAMES_HEADING)}\n(\|.*\n)*")
    readme.write_text(table.sub(lambda _: games_table(), readme.read_text("utf-8")), "utf-8")
    (DOCS / "sampler.pdf").unlink(missing_ok=True)
    run([*SAMPLER, "-o", str(DOCS / "sampler.pdf")])
    pictures()
