"""Drafts a profile from an ontology, and has the tools to check, try and test one."""

from capta.draft.drafting import Drafted, classes_in, draft
from capta.draft.tools import ProfileTools
