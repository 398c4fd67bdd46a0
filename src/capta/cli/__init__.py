"""The command line: thin, and built on `capta.Project` alone."""

from capta.cli import decisions, entities, explore, outputs, queues, sources, workbench
from capta.cli.app import cli, main

__all__ = ["cli", "decisions", "entities", "explore", "main", "outputs", "queues", "sources", "workbench"]
