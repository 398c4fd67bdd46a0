"""Serves the workbench's HTML pages, with a module for each topic."""
