"""Draws documents for labelling, and checks and stores their labels. See benchmarks/labels/spans/README.md."""
