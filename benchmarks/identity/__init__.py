"""Identity and review, measured through the Python API."""
