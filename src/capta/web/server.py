"""Starts the workbench's HTTP server."""

import socket
import sys
from collections.abc import Callable, Sequence
from ipaddress import ip_address
from pathlib import Path

import uvicorn

from capta.errors import Remedy, UsageError
from capta.web.app import create_app
from capta.web.site import Site


def serve(folder: Path, host: str, port: int, names: Sequence[str], owner: str, say: Callable[[str], None]) -> None:
    """Runs the workbench until it is stopped. `names` are extra host names to answer to, such as a proxy's.
    If no other machine can reach it, it prints a link that signs in as the reviewer `owner`, with no password."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except OSError as error:
        raise UsageError(f"“{host}” is no address of this machine.") from error
    is_shared = bool(names) or not ip_address(address[0]).is_loopback
    allowed = [*names, host, socket.gethostname()] if is_shared else [host]
    site = Site(folder, allowed, None if is_shared else owner)
    with site.borrowed() as project:
        if is_shared and not project.accounts.all():
            raise UsageError("To be reached from other machines, it needs accounts.", Remedy.ADD_ACCOUNT)
    try:
        listener = socket.create_server(address, family=family)
    except OSError as error:
        raise UsageError(f"Cannot listen at {host}, port {port}: it may be in use. Choose another --port.") from error
    shown = f"[{host}]" if ":" in host else host
    if ip_address(address[0]).is_unspecified:
        shown = socket.gethostname()
    link = f"http://{shown}:{listener.getsockname()[1]}/"
    say(f"The workbench is at {link}" + (f"?token={site.logins.token}" if site.logins.token else ""))
    if is_shared:
        say("It speaks plain HTTP. Beyond a network that you trust, put it behind a proxy with TLS.")
    say("Ctrl-C stops it.")
    sys.setswitchinterval(0.001)  # a page makes hundreds of short calls to SQLite, and waits its turn after each
    # With no access log, which would hold the token and what people search for.
    config = uvicorn.Config(create_app(site), log_level="warning", server_header=False, timeout_graceful_shutdown=2)
    uvicorn.Server(config).run([listener])
