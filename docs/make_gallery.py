"""Remakes the manual's pictures, gallery.md and games.md. Run with `make gallery`."""

import shlex
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

from printkit.catalog import catalog, find_sheet, sheet_names
from printkit.cli import run
from printkit.options import Option, Switch

DOCS = Path(__file__).parent
NOTICE = "<!-- Made by `make gallery`. Edit the declarations in the source instead. -->"
TABLE = "#d9d4c7"
SHOWN_PAGES = {"hako-sonobe": (2, 7), "hako-net": (1, 2), "matchboxes": (1, 2), "phutball": (1, 2)}
"""For sheets whose first page alone would not show what they are."""
KIT_PICTURE = [
    ("decktet", 2),
    ("steve --cards travel", 1),
    ("hako-sonobe", 4),
    ("pipelayer", 1),
    ("hako-net", 2),
    ("six-sigma", 1),
    ("hexapawn", 1),
    ("playing-cards", 2),
]


def page(words: str, number: int, height: int) -> Image.Image:
    with TemporaryDirectory() as folder:
        path = Path(folder, "sheet.pdf")
        if run(["print", *shlex.split(words), "--paper", "a4", "-o", str(path)]):
            raise SystemExit(f"Could not print {words}")
        image = pypdfium2.PdfDocument(path.read_bytes())[number - 1].render(scale=2).to_pil()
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
        "Every sheet also takes the [page options](printing.md#page-options).",
        "",
    ]
    for sheet in map(find_sheet, sheet_names()):
        words = f"{sheet.name} {sheet.example}".strip()
        save([[page(words, number, 380) for number in SHOWN_PAGES.get(sheet.name, (1,))]], sheet.name)
        lines += [f"## {sheet.name}", "", sheet.summary, "", f"![{sheet.title}](images/{sheet.name}.png)", ""]
        lines += ["```console", f"$ printkit print {words}", "```", ""]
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


if __name__ == "__main__":
    (DOCS / "gallery.md").write_text("\n".join(gallery()), "utf-8")
    (DOCS / "games.md").write_text("\n".join(games()), "utf-8")
    pages = [page(words, number, 340) for words, number in KIT_PICTURE]
    save([pages[:4], pages[4:]], "kit")
    save([[page("hako-sonobe", number, 460) for number in (2, 5, 7)]], "folding")
