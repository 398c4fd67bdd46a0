"""Lets people decide: queues, verdicts, corrections, merges, restrictions and their history."""

from capta.review.accounts import Accounts, is_password_of
from capta.review.audit import audit_bound
from capta.review.presenter import Presenter
from capta.review.queues import Card, Duplicate, Queues
from capta.review.review import Review
from capta.review.session import Part, ReviewSession, one_of
from capta.review.sheets import Applied
