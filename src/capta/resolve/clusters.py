"""A name is not an identity: namesakes merge only where their sources identify them in the very same way."""

from collections import defaultdict

from capta.claims import Filed
from capta.profiles import Profile

_SURE = 0.7  # a doubtful reading of a place must neither join two things nor part them


def merges(block: list[Filed], profile: Profile) -> dict[str, str]:
    """The entity of each subject that has an identity, among the claims on subjects of one name."""
    identities: dict[str, set[str]] = defaultdict(set)
    for claim, _, subject, _, _ in block:
        kind = profile.kinds.get(claim.subject.kind or "")
        identifies = kind and claim.property == kind.identified_by and claim.modality == "stated"
        if identifies and not claim.fault and profile.confidence(claim) >= _SURE:
            identities[subject].add(claim.value.key)
    first: dict[frozenset[str], str] = {}
    return {subject: first.setdefault(frozenset(values), subject) for subject, values in sorted(identities.items())}
