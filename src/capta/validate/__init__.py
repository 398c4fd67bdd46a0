"""Repairs what is recoverable, and marks the rest with its fault or its doubt. No claim is dropped."""

from capta.validate.guards import Guards, edition
from capta.validate.namesakes import Namesakes
from capta.validate.validator import Validator
