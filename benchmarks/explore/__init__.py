"""Exploring, measured on public graphs."""
