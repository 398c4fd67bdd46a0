"""A name is not an identity: namesakes merge only where their sources identify them in the very same way."""

from collections import defaultdict
from itertools import combinations

from capta.claims import Claim, Filed
from capta.profiles import Profile
from capta.text.folding import fold

_SURE = 0.7  # a doubtful reading of a place must neither join two things nor part them


def merges(block: list[Filed], profile: Profile) -> dict[str, str]:
    """The entity of each subject that has an identity, among the claims on subjects of one name."""
    identities: dict[str, set[str]] = defaultdict(set)
    rows: dict[tuple[str, str], set[str]] = defaultdict(set)
    for claim, _, subject, _, _ in block:
        if entry := claim.subject.entry:  # its catalogue says which thing it is, and that it is no other row's
            rows[entry.catalogue, entry.row].add(subject)
        elif _identifies(claim, profile):
            identities[subject].add(claim.value.key)
    distinct = {frozenset(values) for values in identities.values()}
    # Once the name is known to be borne in several places, one shared town is too little.
    least = 2 if any(one.isdisjoint(other) for one, other in combinations(distinct, 2)) else 1
    first: dict[frozenset[str], str] = {}
    listed = {subject: min(subjects) for subjects in rows.values() for subject in subjects}
    return listed | {
        subject: first.setdefault(frozenset(values), subject)
        for subject, values in sorted(identities.items())
        if len(values) >= least
    }


def _identifies(claim: Claim, profile: Profile) -> bool:
    kind = profile.kinds.get(claim.subject.kind or "")
    if not kind or claim.property != kind.identified_by or claim.modality != "stated" or claim.fault:
        return False
    too_wide = kind.except_by and profile.terms[kind.except_by].whole(fold(claim.value.name).text)
    return not too_wide and profile.confidence(claim) >= _SURE
