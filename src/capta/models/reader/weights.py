"""Describes a reader's weights."""

from capta.settings import Strict


class Base(Strict):
    """Names the public encoder that a reader's adapter changes."""

    name: str = "FacebookAI/xlm-roberta-base"
    revision: str = "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089"
    layers: int = 9  # how many of its layers are used, from the lowest


class ReaderInfo(Strict):
    base: Base
    slots: dict[str, str]
    choices: list[tuple[str, str]]  # a question about a value and a possible answer, such as ("role", "patron")
