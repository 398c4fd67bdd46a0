"""Joins the acquisitions that tell of one ownership into a step, and puts the steps in order."""

from dataclasses import dataclass

from capta.claims import Record
from capta.dates import Date
from capta.profiles import ProvenanceRules
from capta.provenance.acquisitions import Acquisition, has_any


@dataclass(eq=False)
class Step:
    """Holds all that is said of one owner's time with an object. Someone who owned it twice has two steps."""

    acquisitions: list[Acquisition]

    @property
    def records(self) -> list[Record]:
        return [record for acquisition in self.acquisitions for record in acquisition.records]

    @property
    def moment(self) -> Date | None:
        return next(filter(None, (acquisition.moment for acquisition in self.acquisitions)), None)


def is_earlier(first: Date | None, second: Date | None) -> bool:
    """Tells whether both dates are known, and the first is certainly in an earlier year."""
    if not (first and second) or first.latest is None or second.earliest is None:
        return False
    return first.latest < second.earliest


def steps_of(sentences: list[list[Acquisition]], rules: ProvenanceRules) -> list[Step]:
    """Returns the steps in the order of the sources' texts, except where dates show another."""
    steps: list[Step] = []
    newest: dict[str, Step] = {}  # by source: the step that it added last
    for sentence in sentences:
        known: dict[Acquisition, Step] = {}
        for acquisition in sentence:
            free = [step for step in steps if acquisition.is_giver or step not in known.values()]
            if step := _repeated(acquisition, free, rules):
                known[acquisition] = step
        source, last = sentence[0].claim.source, None
        for at, acquisition in enumerate(sentence):
            # "Sold to X in 1920; bought from X by Y" repeats an owner within the sentence.
            step = known.get(acquisition) or (_repeated(acquisition, [last], rules) if last else None)
            if step:
                step.acquisitions.append(acquisition)
            else:
                following = next((known[later] for later in sentence[at:] if later in known), None)
                after = last or (None if following else newest.get(source))
                place = steps.index(after) + 1 if after else steps.index(following) if following else len(steps)
                steps.insert(place, step := Step([acquisition]))
                newest[source] = step if not following else newest.get(source, step)
            last = step
    return _by_date(steps)


def _repeated(acquisition: Acquisition, steps: list[Step], rules: ProvenanceRules) -> Step | None:
    """Returns the step that an acquisition tells of again, as a footnote or a second source does."""
    fitting = [step for step in steps if _may_repeat(acquisition, step, steps, rules)]
    dated = [step for step in fitting if _shares_a_date(acquisition, step)]
    # A source goes on from its latest word on an owner, whereas another source begins at the beginning.
    own = [step for step in fitting if step.acquisitions[-1].claim.source == acquisition.claim.source]
    return next(iter(dated or own[::-1] or fitting), None)


def _may_repeat(new: Acquisition, step: Step, steps: list[Step], rules: ProvenanceRules) -> bool:
    if not any(_is_same_owner(new, old) for old in step.acquisitions):
        return False
    if not all(_dates_fit(new, old) for old in step.acquisitions):
        return False
    if new.is_giver or _shares_a_date(new, step):
        return True
    old = step.acquisitions[0]
    others = [other for other in steps if other is not step]
    # The owners to whom the step's own sentence passes the object on.
    successors = [other for other in steps[steps.index(step) + 1 :] if _are_in_one_sentence(step, other)]
    is_near = (old.claim.source, old.claim.passage) == (new.claim.source, new.claim.passage)
    is_a_return = (
        (is_near and (bool(successors) or old.claim.span == new.claim.span))
        or (old.claim.source == new.claim.source and has_any(f"{new.before} {new.after}", rules.returns))
        or any(is_earlier(other.moment, new.moment) for other in successors)
        or any(_lies_between(other.moment, step.moment, new.moment) for other in others)
    )
    return not is_a_return


def _is_same_owner(new: Acquisition, old: Acquisition) -> bool:
    if not (new.owner and old.owner):
        return False
    if not (new.is_named and old.is_named):  # two "private collections" are one only if their dates say so
        return new.name == old.name and any(new.dates) and new.dates == old.dates
    # A later sentence may shorten a name. Within one, "Mrs. John Vane" and "John Vane" are two owners.
    may_be_short = new.claim.source == old.claim.source and (new.is_giver or new.claim.span != old.claim.span)
    is_short = may_be_short and set(new.name.split()) < set(old.name.split())
    return new.name == old.name or new.owner.value_id == old.owner.value_id or is_short


def _dates_fit(new: Acquisition, old: Acquisition) -> bool:
    pairs = zip(new.dates, old.dates, strict=True)
    differ = any(first and second and not first.overlaps(second) for first, second in pairs)
    return not (differ or is_earlier(old.dates[1], new.dates[0]) or is_earlier(new.dates[1], old.dates[0]))


def _shares_a_date(new: Acquisition, step: Step) -> bool:
    pairs = (pair for old in step.acquisitions for pair in zip(new.dates, old.dates, strict=True))
    return any(first and second and first.overlaps(second) for first, second in pairs)


def _lies_between(date: Date | None, first: Date | None, second: Date | None) -> bool:
    return any(is_earlier(start, date) and is_earlier(date, end) for start, end in ((first, second), (second, first)))


def _are_in_one_sentence(first: Step, second: Step) -> bool:
    ours = {(acquisition.claim.source, acquisition.claim.span) for acquisition in first.acquisitions}
    return any((acquisition.claim.source, acquisition.claim.span) in ours for acquisition in second.acquisitions)


def _by_date(steps: list[Step]) -> list[Step]:
    """Moves each dated step ahead of any that is certainly later. An undated one stays beside its neighbour."""
    runs: list[list[Step]] = []  # each has at most one dated step, with the undated ones of its sentence
    for step in steps:
        if runs and _are_in_one_sentence(runs[-1][-1], step) and not (step.moment and _moment(runs[-1])):
            runs[-1].append(step)
        else:
            runs.append([step])
    ordered: list[tuple[Date | None, list[Step]]] = []
    place = -1
    for run in runs:
        moment = _moment(run)
        later = (at for at, (other, _) in enumerate(ordered) if is_earlier(moment, other))
        place = next(later, len(ordered)) if moment else place + 1
        ordered.insert(place, (moment, run))
    return [step for _, run in ordered for step in run]


def _moment(run: list[Step]) -> Date | None:
    return next(filter(None, (step.moment for step in run)), None)
