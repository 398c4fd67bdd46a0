"""Asks the local language model whether a text supports a statement."""

from capta.models import Engine

_CHECK = "About {about}: {text}\nBased on the text, is it true that {statement}? Yes or no?"


def support(engine: Engine, about: str, text: str, statement: str) -> float:
    """Returns the log odds that the text says so."""
    yes, no = engine.choose(_CHECK.format(about=about, text=text, statement=statement), ["Yes", "No"])
    return yes - no
