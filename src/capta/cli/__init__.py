"""The command line: thin, and built on `capta.Project` alone."""

from capta.cli.commands import main

__all__ = ["main"]
