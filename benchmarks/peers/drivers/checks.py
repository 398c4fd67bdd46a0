"""What makes a peer's run count: it stayed on loopback, logged no trouble, and built a graph."""

import logging
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any


def run(build: Callable[[str, list[str]], tuple[int, int]]) -> None:
    """`build` returns the numbers of nodes and edges. It imports the peer itself, so that the import is watched too."""
    way, *files = sys.argv[1:]
    sys.addaudithook(_stay_on_loopback)
    trouble = _collect_warnings()
    nodes, edges = build(way, [Path(file).read_text(encoding="utf-8") for file in files])
    if trouble:
        sys.exit("\n".join(["The peer logged trouble, so its count may include retries:", *trouble]))
    if not (nodes and edges):
        sys.exit(f"The graph has {nodes} nodes and {edges} edges.")
    print(f"{nodes:,} nodes, {edges:,} edges")


def _stay_on_loopback(event: str, arguments: tuple[Any, ...]) -> None:
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in ("127.0.0.1", b"127.0.0.1"):
        print(f"Stopped before contacting {host!r}.", file=sys.stderr, flush=True)
        os._exit(1)  # the peer would catch an exception


def _collect_warnings() -> list[str]:
    """Through the record factory, since some peers' loggers do not propagate to a root handler."""
    warnings: list[str] = []

    def record(*arguments: Any, **options: Any) -> logging.LogRecord:
        made = logging.LogRecord(*arguments, **options)
        if (made.levelno or 0) >= logging.WARNING:
            warnings.append(made.getMessage())
        return made

    logging.setLogRecordFactory(record)
    return warnings
