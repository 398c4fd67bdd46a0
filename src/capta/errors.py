"""Defines the errors whose messages are meant for the user. An error's class tells the caller how to handle it."""

from enum import Enum, auto


class Remedy(Enum):
    """Names what a person can do about an error. The command line and the workbench each word it in their own way."""

    LIST_ACCOUNTS = auto()
    LIST_CLAIMS = auto()
    LIST_CLASSES = auto()
    LIST_ENTITIES = auto()
    LIST_MENTIONS = auto()
    LIST_QUESTIONS = auto()
    LIST_SOURCES = auto()
    SEE_HISTORY = auto()
    ADD_ACCOUNT = auto()
    CHECK_PROFILE = auto()
    CHOOSE_PILOT = auto()
    COPY_QUOTE = auto()
    EDIT_CLAIM = auto()
    MAKE_SHEET = auto()
    REMOVE_GRAPH = auto()
    SPLIT_ENTITY = auto()


class CaptaError(Exception):
    """Stops a run with a message that tells the user what happened, in whole sentences."""

    def __init__(self, message: str = "", remedy: Remedy | None = None) -> None:
        super().__init__(message)
        self.remedy = remedy

    def with_advice(self, advice: dict[Remedy, str]) -> str:
        """Returns the error's message, followed by what the user can do about it, which is looked up in `advice`."""
        return f"{self} {advice[self.remedy]}" if self.remedy in advice else str(self)


class InputError(CaptaError):
    """One input cannot be read. The caller skips it and goes on with the other inputs."""


class NoDocument(InputError):
    """A file is not a document, but a photograph, a checksum or the like. The message says what it is."""


class UsageError(CaptaError):
    """The call, a setting or a profile is wrong, and nothing was done."""


class NotFound(UsageError):
    """The thing that was asked for does not exist, or its existence is hidden from the caller."""


class Unconnected(UsageError):
    """The user asked to explore an entity's links to others, but no entity that can be explored has the given name."""


class Forbidden(UsageError):
    """The action needs a higher role than the caller has."""


class Overtaken(UsageError):
    """Someone else has decided the same matter since the caller last saw it."""


class TooCostly(CaptaError):
    """The work was stopped at a limit of time or memory."""
