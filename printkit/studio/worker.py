"""What a static site's worker calls in place of a server."""

from werkzeug.test import Client

from printkit.studio.app import screens_app

_CLIENT = Client(screens_app(), use_cookies=False)


def answer(path: str, content_type: str, body: memoryview) -> tuple[int, list[tuple[str, str]], bytes]:
    response = _CLIENT.post(f"/{path}", content_type=content_type, data=bytes(body))
    return response.status_code, list(response.headers), response.data
