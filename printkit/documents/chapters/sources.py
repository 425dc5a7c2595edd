"""Finds and renders texts and templates: the user's first, file by file, and then ours."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from importlib.resources import files
from pathlib import Path
from traceback import extract_tb
from typing import Any

import jinja2
from jinja2.loaders import split_template_path

from printkit.base.decoding import read_text
from printkit.base.errors import PrintkitError, closest, listed
from printkit.base.language import ENGLISH, Language, using
from printkit.base.output import notice
from printkit.documents.chapters.allowance import MOST_LENGTH, current, fresh_allowance
from printkit.documents.chapters.sandbox import MeteredSandbox, Sandbox
from printkit.documents.chapters.translation import translated

_PHRASES = "phrases.j2"
_WORDING = re.compile(r"(?!\.|readme|licen[cs]e).*\.(md|markdown|j2|jinja2?|css|js)(\.txt)?", re.IGNORECASE)


class Sources(jinja2.BaseLoader):
    """Chapters end in `.md` and come from the text folders; all else comes from the template folders."""

    def __init__(
        self, text: Path | None = None, templates: Path | None = None, language: Language = ENGLISH
    ) -> None:
        self._language = language
        self._text = [*filter(None, [text]), Path(str(files("printkit.rules_text")))]
        self._templates = [*filter(None, [templates]), Path(str(files("printkit.templates")))]
        self.loaded: set[str] = set()
        """Every file that has been read."""
        self._own_files = list(
            dict.fromkeys(each for folder in (text, templates) for each in _files_in(folder))
        )
        self._users_folders = [folder for folder in (text, templates) if folder]
        sandbox = MeteredSandbox if self._users_folders else Sandbox
        self._jinja = sandbox(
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
        self._notice_unused_files()

    def path(self, name: str) -> Path:
        folders = self._text if name.endswith(".md") else self._templates
        # No name may lead out of the folders, or a chapter could print any file of its reader's.
        with suppress(jinja2.TemplateNotFound, OSError):
            for folder in folders:
                path = folder.joinpath(*split_template_path(name))
                if not path.is_file():
                    continue
                if folder in self._users_folders and not _is_within(path, folder):
                    raise PrintkitError(f"{path} is a link that leads out of {folder}: use a copy.")
                return path
        raise jinja2.TemplateNotFound(name, f"there is no file {name} in {listed(folders)}")

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        path = self.path(template)
        self.loaded.add(str(path))
        try:
            with path.open("rb") as stream:
                # Our own files are UTF-8, and loading the decoder would add a third to a kit's time.
                text = read_text(stream) if self._users_folders else stream.read().decode("utf-8-sig")
        except (OSError, PrintkitError) as error:
            raise PrintkitError(f"{path}:1: {error}") from None
        _check_length(path, text)
        if self._language != ENGLISH and path.suffix == ".md":
            with using(self._language):
                text = translated(text)
        return text, str(path), lambda: True

    def typed(self, name: str) -> str:
        return self.get_source(self._jinja, name)[0]

    def render(self, name: str, context: Mapping[str, Any]) -> str:
        """The file with its values filled in."""
        with self._naming_faults(name):
            filled = self._jinja.get_template(name).render(context)
        if ".md" in name:
            _check_length(self.path(name), filled)
        return filled

    def phrases(self) -> dict[str, str]:
        """The book's own few words, which `phrases.j2` sets. Any that a user's file leaves out stay ours."""
        with self._naming_faults(_PHRASES):
            ours = _assigned(self._jinja.from_string((self._templates[-1] / _PHRASES).read_text("utf-8")))
            given = _assigned(self._jinja.get_template(_PHRASES))
            if self._users_folders:
                current().weigh(given)
        for name, value in given.items():
            if isinstance(value, jinja2.Undefined):
                raise PrintkitError(
                    f"{self._place_of(name)}: {name} is set to nothing: put its words in quotes."
                )
            if name not in ours and self._mentions(name) < 2:
                notice(
                    f"{self._place_of(name)}: {name} was not used{_guess(name, ours)}: set {listed(ours)}."
                )
        phrases = {name: str(value) for name, value in (ours | given).items()}
        _check_length(self.path(_PHRASES), "".join(phrases.values()))
        return phrases

    def _place_of(self, phrase: str) -> str:
        names = self._jinja.parse(self.typed(_PHRASES)).find_all(jinja2.nodes.Name)
        return f"{self.path(_PHRASES)}:{next((each.lineno for each in names if each.name == phrase), 1)}"

    def _notice_unused_files(self) -> None:
        """A misnamed file would leave our wording in place, and its writer wondering why."""
        ours = [each.name for folder in (self._text[-1], self._templates[-1]) for each in _files_in(folder)]
        for path in self._own_files:
            if path.name in ours and self.path(path.name) != path:
                flag = "--text" if path.suffix == ".md" else "--templates"
                notice(f"{path} was not used: it belongs in the folder that {flag} names.")
            elif path.name not in ours and not self._mentions(path.name):
                guess = closest(path.name, ours)
                # Where the system ignores case, `Hako.md` is `hako.md`.
                if not (guess and self.path(guess).samefile(path)):
                    notice(f"{path} was not used{_guess(path.name, ours)}: no file of ours has that name.")

    def _mentions(self, word: str) -> int:
        """How often the user's own files name something."""
        texts = []
        for path in self._own_files:
            with suppress(OSError, PrintkitError), path.open("rb") as stream:
                texts.append(read_text(stream))
        return len(re.findall(rf"\b{re.escape(word)}\b", "\n".join(texts)))

    @contextmanager
    def _naming_faults(self, name: str) -> Iterator[None]:
        """Any mistake in a file, or a limit that it passes, becomes an error with its name and line."""
        try:
            with fresh_allowance() if self._users_folders else nullcontext():
                yield
        except PrintkitError:
            raise
        except jinja2.TemplateSyntaxError as error:
            raise PrintkitError(f"{error.filename}:{error.lineno}: {error.message}") from None
        except Exception as error:  # A template can raise anything that Python can.
            frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename in self.loaded]
            place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else name
            if isinstance(error, RecursionError):
                raise PrintkitError(
                    f"{place}: this is nested too deeply, or uses itself without end"
                ) from None
            raise PrintkitError(f"{place}: {str(error) or type(error).__name__}") from None


def _is_within(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())


def _check_length(path: Path, text: str) -> None:
    if len(text) > MOST_LENGTH:
        raise PrintkitError(f"{path}: this comes to over {MOST_LENGTH:,} characters, the limit: shorten it")


def _files_in(folder: Path | None) -> list[Path]:
    """Those that look like wording."""
    try:
        found = [] if folder is None else sorted(folder.iterdir())
        return [each for each in found if _WORDING.fullmatch(each.name) and each.is_file()]
    except (FileNotFoundError, NotADirectoryError):
        raise PrintkitError(f"There is no folder {folder}: name one that holds your own files.") from None
    except OSError as error:
        raise PrintkitError(
            f"Cannot read {folder} ({error.strerror}): name a folder of your own files."
        ) from None


def _assigned(template: jinja2.Template) -> dict[str, Any]:
    return {name: value for name, value in vars(template.module).items() if not name.startswith("_")}


def _guess(word: str, known: Iterable[str]) -> str:
    return f" (did you mean {guess}?)" if (guess := closest(word, known)) else ""
