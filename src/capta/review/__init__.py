"""Lets people decide on claims: it has the queues, verdicts, corrections, merges, restrictions and their history."""

from capta.review.accounts import Accounts, is_password_of
from capta.review.audit import audit_bound
from capta.review.mappings import Confirmed, MappedColumn, MappingPreview
from capta.review.presenter import Presenter
from capta.review.queues import Card, Duplicate, Queues
from capta.review.review import Review
from capta.review.session import ReviewPart, ReviewSession, one_of
from capta.review.sheets import Applied
