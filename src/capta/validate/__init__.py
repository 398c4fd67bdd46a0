"""Checks claims, repairs those that can be repaired, and marks the rest with a fault or a doubt. None is dropped."""

from capta.validate.guards import Guards, edition
from capta.validate.namesakes import Namesakes
from capta.validate.validator import Validator
