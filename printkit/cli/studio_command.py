"""`printkit studio`."""

import click

from printkit.base.options import Whole
from printkit.cli.flags import with_flags

PORT = Whole(
    "port", 0, 65535, help="The port to listen on; 0 is any free one. By default 8314, if it is free."
)


@with_flags([PORT])
@click.command("studio")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(port: str | None, no_browser: bool) -> None:
    """Use all of printkit in your browser.

    Choose and print games, fold the dice, check logs, play, and read the rules. The studio runs on this
    computer, and no other can reach it.

    \b
    Examples:
      printkit studio
      printkit studio --port 8000 --no-browser
    """
    import webbrowser
    from threading import Thread

    from printkit.studio.server import HOST, open_server

    server = open_server(PORT.value(port))
    address = f"http://{HOST}:{server.port}/"
    click.echo(f"The studio is at {address} until you press Ctrl+C.")
    if not no_browser:
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.serve_forever()
