"""Errors whose message is for the user. The class tells the caller what to do next."""


class CaptaError(Exception):
    """Stop the run."""


class InputError(CaptaError):
    """Skip this input, and go on with the others."""


class UsageError(CaptaError):
    """The call, a setting or a profile is wrong: nothing was done."""


class NotFound(UsageError):
    """There is no such thing, or the one who asks may not know that there is."""


class Forbidden(UsageError):
    """It takes a higher role."""


class Overtaken(UsageError):
    """Someone else has decided it meanwhile."""


class TooCostly(CaptaError):
    """It was stopped at a limit of time or memory."""
