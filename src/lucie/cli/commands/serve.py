"""lucie serve"""

import gc
import os
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from typing import Annotated

import typer

from lucie.cli.hosting import BaseUrlOption, DatabaseOption, DataDirOption
from lucie.cli.output import JsonFlag, print_json
from lucie.rules.errors import InputError, quote
from lucie.web.config import DEFAULT_DATA_DIR, DEFAULT_PORT, Config

_BACKLOG = 2048
_KEEP_ALIVE_SECONDS = 75
"""Longer than nginx keeps an idle connection, so that it never reuses one that is closing."""
_SHUTDOWN_SECONDS = 5
_TURN_SECONDS = 0.0003
"""How long one thread may keep another, such as the store's writer, waiting. Python's is 5 ms."""


def command(
    host: Annotated[str, typer.Option(envvar="LUCIE_HOST", help="Where to listen.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="LUCIE_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = DEFAULT_PORT,
    data_dir: DataDirOption = DEFAULT_DATA_DIR,
    database: DatabaseOption = "",
    site_name: Annotated[
        str, typer.Option(envvar="LUCIE_SITE_NAME", help="The name that pages show.")
    ] = Config.site_name,
    base_url: BaseUrlOption = "",
    contact: Annotated[
        str, typer.Option(envvar="LUCIE_CONTACT", help="How players can reach the owner.")
    ] = "",
    proxy: Annotated[
        str, typer.Option(envvar="LUCIE_PROXY", help="Addresses whose X-Forwarded headers count.")
    ] = "127.0.0.1,::1",
    rate_factor: Annotated[
        float, typer.Option(envvar="LUCIE_RATE_FACTOR", help="Scales rate limits; 0 lifts them.")
    ] = Config.rate_factor,
    browser: Annotated[bool, typer.Option(help="Open the site in the browser.")] = True,
    as_json: JsonFlag = False,
) -> None:
    """Serve the site, and open it in the browser."""
    import uvicorn

    from lucie.web.app import create_app

    config = Config(site_name, base_url, contact, data_dir, database, rate_factor)
    listener = _listen(host, port)
    _migrate(config)
    settings = uvicorn.Config(
        create_app(config),
        log_level="warning",
        access_log=False,
        server_header=False,
        forwarded_allow_ips=proxy,
        ws="none",
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    url = _url(host, listener.getsockname()[1])
    if as_json:
        print_json({"url": url})
    else:
        typer.echo(f"{site_name} is at {url} (Ctrl+C stops it)")
    if browser:  # A browser in a terminal would block until it is closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    sys.setswitchinterval(_TURN_SECONDS)
    gc.freeze()  # Or each full collection would stall all requests to walk every imported module.
    with suppress(KeyboardInterrupt):
        uvicorn.Server(settings).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "there is no such host"
        raise InputError(
            "no-port",
            f"Cannot listen on port {port} of {quote(host)}: {cause}. "
            "If Lucie is not running there already, try another --port or --host.",
        ) from None


def _migrate(config: Config) -> None:
    """A database from a newer Lucie stops the start. One that is down does not: play needs none."""
    from lucie.store.database import Database
    from lucie.store.errors import UnavailableError

    database = Database.at(config.database, config.data_dir)
    with closing(database), suppress(UnavailableError):  # The server reports it, and tries again.
        database.migrate()


def _url(host: str, port: int) -> str:
    reachable = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{reachable}]:{port}/" if ":" in reachable else f"http://{reachable}:{port}/"
