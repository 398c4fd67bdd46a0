"""Defines the command line, a thin layer over `capta.Project`."""

from capta.cli import (
    annotations,
    decisions,
    entities,
    explore,
    mappings,
    measuring,
    outputs,
    profiles,
    provenance,
    queues,
    sources,
    training,
    workbench,
)
from capta.cli.app import cli, main
