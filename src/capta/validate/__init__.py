"""Checks claims and repairs what it can. It drops none, but marks them as invalid (`fault`) or unsure (`doubt`)."""

from capta.validate.guards import Guards, edition
from capta.validate.namesakes import Namesakes
from capta.validate.validator import Validator
