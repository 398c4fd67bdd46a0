"""The command line: thin, and built on `capta.Project` alone."""

from capta.cli import (
    annotations,
    decisions,
    entities,
    explore,
    measuring,
    outputs,
    profiles,
    queues,
    sources,
    workbench,
)
from capta.cli.app import cli, main
