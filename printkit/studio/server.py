"""The studio on this computer's loopback address, for this computer's browser alone."""

import logging
import os
import socket

from flask import Flask, Response, abort, request
from werkzeug.serving import BaseWSGIServer, make_server

from printkit.base.errors import BadOption
from printkit.studio.app import create_app

HOST = "127.0.0.1"
USUAL_PORT = 8314
"""A steady port keeps the studio's addresses, and the game in progress, good from one day to the next."""

_HEADERS = {"Content-Security-Policy": "frame-ancestors 'none'", "X-Content-Type-Options": "nosniff"}


def guarded_app(port: int) -> Flask:
    """Another name for this address, or a request from another site's page, is refused."""
    app = create_app()
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}

    @app.before_request
    def refuse_strangers() -> None:
        is_link = request.method == "GET" and request.headers.get("Sec-Fetch-Mode") == "navigate"
        is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        if (
            request.host not in hosts
            or request.origin not in (None, f"http://{request.host}")
            or (is_foreign and not is_link)
        ):
            abort(403, f"The studio answers only to its own pages, at http://{HOST}:{port}/.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    return app


def open_server(port: int | None) -> BaseWSGIServer:
    """A server that is listening, with a thread for each request. With no port: the usual one, or any."""
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    try:
        # Left to bind for itself, werkzeug would print its own advice and exit.
        listener = socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return open_server(0)
        raise BadOption("port", f"cannot be {port} ({os.strerror(error.errno or 0)}): use another.") from None
    with listener:
        port = listener.getsockname()[1]
        return make_server(HOST, port, guarded_app(port), threaded=True, fd=listener.fileno())
