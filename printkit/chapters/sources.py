"""Finds and renders texts and templates: the user's first, file by file, and then ours."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from traceback import extract_tb
from typing import Any

import jinja2

from printkit.errors import PrintkitError, counted, listed
from printkit.logs.decoding import read_text

_PHRASES = "phrases.j2"


class Sources(jinja2.BaseLoader):
    """Chapters end in `.md` and come from the text folders; all else comes from the template folders."""

    def __init__(self, text: Path | None = None, templates: Path | None = None) -> None:
        for folder in filter(None, (text, templates)):
            if not folder.is_dir():
                raise PrintkitError(f"There is no folder {folder}: name one that holds your own files.")
        self._text = [*filter(None, [text]), Path(str(files("printkit.rules_text")))]
        self._templates = [*filter(None, [templates]), Path(str(files("printkit.templates")))]
        self._loaded: set[str] = set()
        self._jinja = jinja2.Environment(
            loader=self,
            undefined=jinja2.StrictUndefined,
            autoescape=lambda name: bool(name and ".html" in name),
            # Jinja's own comments open with `{#`, as a rule's tag does.
            comment_start_string="{##",
            comment_end_string="##}",
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        self._jinja.filters |= {"listed": listed, "counted": counted}

    def path(self, name: str) -> Path:
        folders = self._text if name.endswith(".md") else self._templates
        for folder in folders:
            if (folder / name).is_file():
                return folder / name
        raise jinja2.TemplateNotFound(name, f"there is no file {name} in {listed(folders)}")

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        path = self.path(template)
        self._loaded.add(str(path))
        try:
            with path.open("rb") as stream:
                return read_text(stream), str(path), lambda: True
        except (OSError, PrintkitError) as error:
            raise PrintkitError(f"{path}:1: {error}") from None

    def typed(self, name: str) -> str:
        return self.get_source(self._jinja, name)[0]

    def render(self, name: str, context: Mapping[str, Any]) -> str:
        """The file with its values filled in."""
        with self._naming_faults(name):
            return self._jinja.get_template(name).render(context)

    def phrases(self) -> dict[str, str]:
        """The book's own few words, which `phrases.j2` sets. Any that a user's file leaves out stay ours."""
        own = self._jinja.from_string((self._templates[-1] / _PHRASES).read_text("utf-8"))
        with self._naming_faults(_PHRASES):
            modules = own.module, self._jinja.get_template(_PHRASES).module
        return {
            name: str(value) for module in modules for name, value in vars(module).items() if name[0] != "_"
        }

    @contextmanager
    def _naming_faults(self, name: str) -> Iterator[None]:
        """Any mistake in a file becomes an error with its name and line."""
        try:
            yield
        except PrintkitError:
            raise
        except jinja2.TemplateSyntaxError as error:
            raise PrintkitError(f"{error.filename}:{error.lineno}: {error.message}") from None
        except Exception as error:  # A template can raise anything that Python can.
            frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename in self._loaded]
            place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else name
            raise PrintkitError(f"{place}: {error}") from None
