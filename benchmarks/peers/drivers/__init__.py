"""One script for each peer, run in that peer's environment as `python -m DRIVER WAY FILE...`."""
