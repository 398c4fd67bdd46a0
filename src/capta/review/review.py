"""Puts the parts of a review together into the object that `Project.review` returns."""

from capta.review.corrections import Corrections
from capta.review.history import History
from capta.review.mappings import Mappings
from capta.review.marks import Marks
from capta.review.merges import Merges
from capta.review.queues import Queues
from capta.review.session import ReviewSession
from capta.review.sheets import Sheets
from capta.review.verdicts import Verdicts


class Review:
    """Lets one person, in one role, read the queues and decide. Each decision returns an act number for `undo`."""

    def __init__(self, session: ReviewSession) -> None:
        self.name, self.role = session.name, session.role
        self.claim, self.last_act, self.refuse_if_decided = session.claim, session.last_act, session.refuse_if_decided
        queues = Queues(session)
        self.counts, self.queues, self.queue, self.waiting = queues.counts, queues.queues, queues.queue, queues.waiting
        self.rivals, self.duplicates = queues.rivals, queues.duplicates
        verdicts = Verdicts(session)
        self.decide, self.settle = verdicts.decide, verdicts.settle
        mappings = Mappings(session)
        self.unconfirmed, self.mapping, self.confirm = mappings.unconfirmed, mappings.mapping, mappings.confirm
        corrections = Corrections(session)
        self.edit, self.add = corrections.edit, corrections.add
        merges = Merges(session)
        self.merge, self.distinct, self.split, self.unlink = merges.merge, merges.distinct, merges.split, merges.unlink
        marks = Marks(session)
        self.flag, self.unflag, self.flags, self.flagged = marks.flag, marks.unflag, marks.flags, marks.flagged
        self.restrict, self.unrestrict = marks.restrict, marks.unrestrict
        sheets = Sheets(session)
        self.sheet, self.apply = sheets.sheet, sheets.apply
        history = History(session)
        self.history, self.lost, self.undo = history.history, history.lost, history.undo
