"""Defines the errors whose message is for the user. Their class tells the caller what to do next."""

from enum import Enum, auto


class Remedy(Enum):
    """What a person can do about an error. The command line and the pages each word it in their own way."""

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
    """The run must stop. The message says what happened, in whole sentences."""

    def __init__(self, message: str = "", remedy: Remedy | None = None) -> None:
        super().__init__(message)
        self.remedy = remedy

    def with_advice(self, advice: dict[Remedy, str]) -> str:
        """Gives the message, followed by these words for its remedy."""
        return f"{self} {advice[self.remedy]}" if self.remedy in advice else str(self)


class InputError(CaptaError):
    """Skip this input, and go on with the others."""


class UsageError(CaptaError):
    """The call, a setting or a profile is wrong: nothing was done."""


class NotFound(UsageError):
    """There is no such thing, or the one who asks may not know that there is."""


class Unconnected(UsageError):
    """Nothing of that name takes part in any connection."""


class Forbidden(UsageError):
    """It takes a higher role."""


class Overtaken(UsageError):
    """Someone else has decided it meanwhile."""


class TooCostly(CaptaError):
    """It was stopped at a limit of time or memory."""
