"""Serves the workbench: pages, a JSON API and a SPARQL endpoint, built on the Python API alone."""

from capta.web.app import create_app
from capta.web.server import serve
from capta.web.site import Site
