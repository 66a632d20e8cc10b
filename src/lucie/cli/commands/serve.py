"""lucie serve"""

import socket
import webbrowser

import typer

from lucie.cli.output import JsonFlag, print_json
from lucie.rules.errors import InputError


def command(
    host: str = "127.0.0.1", port: int = 8752, browser: bool = True, as_json: JsonFlag = False
) -> None:
    """Serve the site, and open it in the browser."""
    import uvicorn

    from lucie.web.app import create_app
    from lucie.web.config import Config

    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        raise InputError("no-port", f"Cannot listen on {host}:{port}: {error.strerror}.") from None
    url = f"http://{host}:{listener.getsockname()[1]}/"
    server = uvicorn.Server(uvicorn.Config(create_app(Config()), log_level="warning"))
    if as_json:
        print_json({"url": url})
    else:
        typer.echo(f"Lucie is at {url}")
    if browser:
        webbrowser.open(url)
    server.run([listener])
