"""Repairs what is recoverable, and marks the rest with its fault. No claim is dropped."""

from capta.validate.validator import Validator

__all__ = ["Validator"]
