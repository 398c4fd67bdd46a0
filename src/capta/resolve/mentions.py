"""Makes the identifiers that a claim is filed under: a hash of what it states, and one for each of its mentions."""

from capta.claims import Claim, Filed, Mention, digest
from capta.profiles import Profile
from capta.text.folding import fold, key


def filed(claim: Claim, beside: list[Claim], profile: Profile) -> Filed:
    """Returns a hash of what a claim states, and its mentions' ids. `beside` has the claims of the same passage."""
    roles = profile.attribution
    # The grounds and the part judged tell statements apart: one sentence may fault both the seal and the script.
    scope = [roles.grounds, roles.part] if roles and claim.within else []
    about = sorted(
        other.value.key for other in beside if other.occurrence == claim.occurrence and other.property in scope
    )
    subject = claim.subject.key, claim.subject.entry and claim.subject.entry.row
    content = claim.property, claim.value.key, subject, claim.holder and claim.holder.key, claim.modality
    return Filed(
        statement=digest(claim.source, profile.name, *content, [] if claim.property in scope else about),
        subject=_identifier(claim.subject, claim, profile),
        value=_identifier(claim.value, claim, profile) if claim.value.kind else None,
        holder=_identifier(claim.holder, claim, profile) if claim.holder else None,
    )


def _identifier(mention: Mention, claim: Claim, profile: Profile) -> str:
    # Within a source, one name is one thing; but "the king" may be another in each sentence.
    is_a_title = profile.offices.whole(fold(mention.key.removeprefix("the ")).text)
    # A catalogue's row stays itself under a corrected title.
    which = [mention.entry.row] if mention.entry else [mention.key, is_a_title and key(claim.quote)]
    kind = mention.kind and profile.root(mention.kind)
    return f"entity/{digest(claim.source, profile.name, kind, which)}"
