"""Gathers a holder's views on an item into opinions. There are several if they change their mind, or judge a part."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from capta.extract.debates.views import View
from capta.profiles.schema import Attribution

_HOLDS = 0.5  # a verdict needs more than other views do, as it makes someone a holder
_CLEAR = 0.5  # a verdict that differs from the one before begins another opinion only if both are this likely


@dataclass(eq=False)
class Opinion:
    verdicts: list[View]
    details: list[View] = field(default_factory=list)


def opinions_of(views: Iterable[View], roles: Attribution) -> Iterator[Opinion]:
    """Yields the opinions. The views of someone who gives no verdict at all, not even a neutral one, are left out."""
    by_holder: dict[tuple[str | None, str], list[View]] = defaultdict(list)
    for view in views:
        by_holder[view.holder, view.item].append(view)
    for own in by_holder.values():
        verdicts = [view for view in own if view.finding.property == roles.stance and view.probability >= _HOLDS]
        opinions = _by_verdict(verdicts, roles.undecided)
        places = [(verdict, opinion) for opinion in opinions for verdict in opinion.verdicts]
        for view in (view for view in own if places and view.finding.property != roles.stance):
            min(places, key=lambda place: _distance(place[0], view))[1].details.append(view)
        yield from opinions


def verdict_of(opinion: Opinion, undecided: str | None) -> View:
    """Returns the view that best shows an opinion's verdict. Undecided sentences do not outvote a clear one."""
    is_decided = any(_is_clear(view, undecided) for view in opinion.verdicts)
    voters = [view for view in opinion.verdicts if not (is_decided and _term(view) == undecided)]
    votes: dict[str, float] = defaultdict(float)
    for view in voters:
        votes[_term(view)] += _weight(view)
    return max(voters, key=lambda view: (votes[_term(view)], _weight(view)))


def _by_verdict(verdicts: list[View], undecided: str | None) -> list[Opinion]:
    """Groups verdicts. A source tells of many unnamed people's views, so each that it gives stands by itself."""
    terms = [_term(view) if _is_clear(view, undecided) or not view.holder else None for view in verdicts]
    groups: dict[str, list[View]] = defaultdict(list)
    current = next(filter(None, terms), "")
    for view, term in zip(verdicts, terms, strict=True):
        groups[current := term or current].append(view)
    return list(map(Opinion, groups.values()))


def _distance(verdict: View, detail: View) -> tuple[bool, bool, int]:
    """Prefers a verdict in the detail's sentence, and then the last one before it."""
    is_elsewhere = verdict.finding.sentence != detail.finding.sentence
    return is_elsewhere, verdict.start > detail.start, abs(detail.start - verdict.start)


def _term(view: View) -> str:
    return view.finding.answers["term"]


def _weight(view: View) -> float:
    return view.probability * view.finding.sureness["term"]


def _is_clear(view: View, undecided: str | None) -> bool:
    return _weight(view) >= _CLEAR and _term(view) != undecided
