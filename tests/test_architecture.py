"""Imports run down the list on the architecture page, and never up."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "printkit"
MODULES = [path.relative_to(PACKAGE).with_suffix("").parts for path in sorted(PACKAGE.rglob("*.py"))]


def layers():
    """Each name under printkit/, by its row in the page's table."""
    rows = re.findall(
        r"^\| (`.*?) \|",
        (ROOT / "docs/architecture.md").read_text("utf-8").split("## Layers")[1].split("\n## ")[0],
        re.M,
    )
    return {name: depth for depth, row in enumerate(rows) for name in re.findall(r"`(\w+)", row)}


def imports(parts):
    for node in ast.walk(ast.parse(PACKAGE.joinpath(*parts).with_suffix(".py").read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)


def own_imports(parts):
    return [name[1:] for name in imports(parts) if name[0] == "printkit" and name[1] != "__version__"]


def is_in_a_game(parts):
    return parts[0] == "games" and len(parts) > 2 and parts[1] != "shared"


def test_the_page_lists_exactly_what_is_there():
    assert set(layers()) == {parts[0] for parts in MODULES} - {"__init__", "__main__"}


def test_imports_never_run_up():
    depth = layers()
    for parts in (parts for parts in MODULES if parts[0] in depth):
        assert [name for name in own_imports(parts) if depth[name[0]] < depth[parts[0]]] == [], parts


def test_games_never_import_each_other():
    for parts in (parts for parts in MODULES if is_in_a_game(parts)):
        reached = {name[1] for name in own_imports(parts) if name[0] == "games"}
        assert reached <= {parts[1], "shared"}, parts


def test_rules_notation_and_text_reach_only_the_model_and_below():
    depth = layers()
    waiting = [
        p
        for p in MODULES
        if is_in_a_game(p) and len(p) == 3 and p[2] in ("rules", "notation", "text", "__init__")
    ]
    for parts in waiting:
        for name in own_imports(parts):
            assert name[0] == "games" or depth[name[0]] >= depth["model"], parts
            if name[0] == "games" and tuple(name[:3]) in MODULES and tuple(name[:3]) not in waiting:
                waiting.append(tuple(name[:3]))


@pytest.mark.parametrize(
    ("library", "home"), [("click", ("cli",)), ("svgwrite", ("drawing", "svg")), ("reportlab", ("drawing",))]
)
def test_each_library_has_one_home(library, home):
    assert {
        parts[: len(home)] for parts in MODULES if any(name[0] == library for name in imports(parts))
    } == {home}


@pytest.mark.parametrize("arguments", [["--help"], ["check", str(ROOT / "examples/hako.log")]])
def test_help_and_check_start_without_the_slow_libraries(arguments):
    program = f"import sys; from printkit.cli import run; run({arguments!r}); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "printkit.cli" in loaded and not {"reportlab", "jinja2", "markdown_it"} & set(loaded)
