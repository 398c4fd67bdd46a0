"""Trains a reader on labelled documents."""
