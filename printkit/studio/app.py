"""The app. It keeps no state, and reads no file but its own."""

from collections.abc import Callable
from importlib.resources import files
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import urlencode

from flask import Flask, Response, g, render_template, request
from jinja2 import StrictUndefined
from markupsafe import Markup
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from printkit import __version__
from printkit.base.errors import PrintkitError, counted, listed
from printkit.drawing.shapes import Drawing
from printkit.drawing.svg import SvgArtist
from printkit.games.catalog import catalog
from printkit.studio import checking, playing, printing, replaying
from printkit.studio.pages import pages, rules_address
from printkit.studio.screens import MOST_BYTES, TOO_LARGE, Download, Screen, Values, spoken

_FOLDER = Path(str(files("printkit.templates"))) / "studio"
SCREENS: dict[str, Callable[[Values], Screen]] = {
    "print": printing.screen,
    "play": playing.screen,
    "check": checking.screen,
    "replay": replaying.screen,
}
_DOWNLOADS: dict[str, Callable[[Values], Download]] = {
    "print": printing.download,
    "log": playing.download,
    "replay": replaying.download,
    "standings": checking.download,
}


def create_app(python_bytes: int = 0) -> Flask:
    """`python_bytes` is for a static site's pages: how much their worker has to load."""
    app = Flask(__name__, template_folder=_FOLDER, static_folder=_FOLDER / "static")
    app.config.update(MAX_CONTENT_LENGTH=MOST_BYTES, MAX_FORM_MEMORY_SIZE=MOST_BYTES)
    app.jinja_options = {
        "autoescape": True,
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    app.jinja_env.filters |= {"counted": counted, "listed": listed, "spoken": spoken, "fragment": urlencode}
    app.jinja_env.globals |= {
        "games": list(catalog()),
        "version": __version__,
        "python_bytes": python_bytes,
        "rules_address": rules_address,
        "svg": _svg,
        "definitions": lambda: Markup(g.pop("artist", SvgArtist()).definitions()),
    }
    app.register_blueprint(pages)
    screens = ",".join(SCREENS)
    app.get(f"/<any({screens}):name>.html")(_first_screen)
    app.post(f"/screens/<any({screens}):name>")(_screen)
    app.post(f"/files/<any({','.join(_DOWNLOADS)}):name>")(_download)
    app.register_error_handler(PrintkitError, lambda error: _refusal(str(error), 400))
    app.register_error_handler(HTTPException, _http_refusal)
    return app


def _svg(drawing: Drawing, alternative: str) -> Markup:
    """A picture whose letters and symbols come with the next `definitions()`."""
    return Markup(g.setdefault("artist", SvgArtist()).inline(drawing, alternative))


def _first_screen(name: str) -> str:
    return render_template("tool.html.j2", tool=name, screen=_rendered(SCREENS[name](Values())))


def _screen(name: str) -> str:
    values = request.form.copy()
    if uploads := request.files.getlist("files"):
        values = checking.with_files(values, uploads)
    try:
        return _rendered(SCREENS[name](values))
    except PrintkitError as error:
        address = list(request.form.items(multi=True))
        return _rendered(Screen("refusal", address, {"problem": str(error), "tool": name}))


def _rendered(screen: Screen) -> Markup:
    return Markup(render_template(f"{screen.template}.html.j2", screen=screen, **screen.context))


def _download(name: str) -> Response:
    file = _DOWNLOADS[name](request.form)
    headers = {"Content-Disposition": f"attachment; filename={file.name}"}
    return Response(
        file.data, headers=headers, mimetype=guess_type(file.name)[0] or "application/octet-stream"
    )


def _http_refusal(error: HTTPException) -> Response:
    if isinstance(error, RequestEntityTooLarge):
        return _refusal(TOO_LARGE, 413)
    return _refusal(f"{error.name}. {error.description}", error.code or 500)


def _refusal(message: str, status: int) -> Response:
    return Response(message, status, mimetype="text/plain")
