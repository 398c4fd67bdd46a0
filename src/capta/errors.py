"""Errors whose message is for the user. The class tells the caller what to do next."""


class CaptaError(Exception):
    """Stop the run."""


class InputError(CaptaError):
    """Skip this input, and go on with the others."""


class UsageError(CaptaError):
    """The call, a setting or a profile is wrong: nothing was done."""
