"""The app. It keeps no state, and reads no file but its own."""

from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote, urlencode

from flask import Flask, Response, g, render_template, request
from jinja2 import StrictUndefined
from markupsafe import Markup
from werkzeug.exceptions import HTTPException, InternalServerError, RequestEntityTooLarge

from printkit import __version__
from printkit.base.errors import PrintkitError, counted, listed
from printkit.base.language import NAMES, _, in_use, listing
from printkit.base.output import heard_notices
from printkit.games.catalog import catalog
from printkit.studio import template_words
from printkit.studio.languages import in_each_language, local, suffix
from printkit.studio.screens import (
    MOST_BYTES,
    TOO_LARGE,
    Download,
    Screen,
    Values,
    rules_address,
    spoken,
    without_flags,
)

if TYPE_CHECKING:
    from printkit.drawing.shapes import Drawing

_FOLDER = Path(str(files("printkit.templates"))) / "studio"
STATIC_FOLDER = _FOLDER / "static"
SCREENS = {"print": "printing", "play": "playing", "check": "checking", "replay": "replaying", "club": "club"}
"""The module with each one's `screen`. It is imported when asked for, so a browser fetches no more."""
_DOWNLOADS = {
    "print": "printing",
    "log": "playing",
    "replay": "replaying",
    "standings": "checking",
    "club": "club",
}
"""The same, for `download`."""
_TYPES = {
    ".css": "text/css",
    ".csv": "text/csv",
    ".html": "text/html",
    ".js": "text/javascript",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
"""Not the system's, since some Windows machines call a script plain text."""
_OUR_FAULT = "printkit went wrong here, through no fault of yours. Nothing that you entered is lost."


class Python(NamedTuple):
    """What a static site's worker starts from."""

    bundle: str
    bytes_in_all: int


def create_app(python: Python | None = None) -> Flask:
    """The screens, and the pages that are the same for everyone."""
    from printkit.studio.pages import pages

    app = screens_app()
    app.jinja_env.globals["python"] = python
    app.register_blueprint(pages)
    app.get(f"/<any({','.join(SCREENS)}):name>.html")(_first_screen)
    app.after_request(_type_static_file)
    app.wsgi_app = in_each_language(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app


def screens_app() -> Flask:
    """Only what cannot be made ahead."""
    app = Flask(__name__, template_folder=_FOLDER, static_folder=STATIC_FOLDER)
    app.config.update(MAX_CONTENT_LENGTH=MOST_BYTES, MAX_FORM_MEMORY_SIZE=MOST_BYTES)
    app.jinja_options = {
        "autoescape": True,
        "extensions": ["jinja2.ext.i18n"],
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        template_words.gettext, template_words.ngettext, newstyle=True
    )
    app.jinja_env.filters |= {
        "translated": _,
        "listing": listing,
        "counted": counted,
        "listed": listed,
        "spoken": spoken,
        "fragment": urlencode,
        "without_flags": without_flags,
    }
    app.jinja_env.globals |= {
        "games": list(catalog()),
        "version": __version__,
        "rules_address": rules_address,
        "languages": NAMES,
        "language": in_use,
        "local": local,
        "suffix": suffix,
        "svg": _svg,
        "definitions": _definitions,
    }
    app.post(f"/screens/<any({','.join(SCREENS)}):name>")(_screen)
    app.post(f"/files/<any({','.join(_DOWNLOADS)}):name>")(_download)
    app.register_error_handler(PrintkitError, lambda error: _refusal(without_flags(str(error)), 400))
    app.register_error_handler(HTTPException, _http_refusal)
    return app


def _svg(drawing: "Drawing", alternative: str) -> Markup:
    """A picture whose letters and symbols come with the next `definitions()`."""
    from printkit.drawing.svg import SvgArtist

    return Markup(g.setdefault("artist", SvgArtist()).inline(drawing, alternative))


def _definitions() -> Markup:
    return Markup(g.pop("artist").definitions() if "artist" in g else "")


def _first_screen(name: str) -> str:
    return render_template("tool.html.j2", tool=name, screen=_rendered(_answer(name, Values())))


def _screen(name: str) -> str:
    try:
        return _rendered(_answer(name, request.form.copy()))
    except PrintkitError as error:
        address = list(request.form.items(multi=True))
        return _rendered(Screen("refusal", address, {"problem": str(error), "tool": name}))


def _answer(name: str, values: Values) -> Screen:
    screen: Screen = import_module(f"printkit.studio.{SCREENS[name]}").screen(values)
    return screen


def _rendered(screen: Screen) -> Markup:
    return Markup(render_template(f"{screen.template}.html.j2", screen=screen, **screen.context))


def _download(name: str) -> Response:
    with heard_notices() as notices:
        file: Download = import_module(f"printkit.studio.{_DOWNLOADS[name]}").download(request.form)
    headers = {
        "Content-Disposition": f"attachment; filename={file.name}",
        "Printkit-Notices": quote(without_flags(" ".join(dict.fromkeys(notices)))),
    }
    return Response(file.data, headers=headers, mimetype=_type_of(file.name))


def _type_static_file(response: Response) -> Response:
    if request.endpoint == "static" and response.status_code < 400:
        response.mimetype = _type_of(request.path)
    return response


def _type_of(name: str) -> str:
    return _TYPES.get(Path(name).suffix, "application/octet-stream")


def _http_refusal(error: HTTPException) -> Response:
    if isinstance(error, RequestEntityTooLarge):
        return _refusal(TOO_LARGE, 413)
    if isinstance(error, InternalServerError):
        return _refusal(_OUR_FAULT, 500)
    return _refusal(f"{error.name}. {error.description}", error.code or 500)


def _refusal(message: str, status: int) -> Response:
    return Response(message, status, mimetype="text/plain")
