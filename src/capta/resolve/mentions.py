"""Each source's mention of a thing has an identifier of its own, unless the profile knows the thing."""

from capta.claims import Claim, Filed, Mention, digest
from capta.profiles import Profile


def filed(claim: Claim, profile: Profile) -> Filed:
    def name(mention: Mention) -> tuple[str | None, str]:
        return mention.kind and profile.root(mention.kind), mention.key

    def identifier(mention: Mention) -> str:
        row = [mention.entry.row] if mention.entry else []
        return mention.term or f"entity/{digest(claim.source, *name(mention), *row)}"

    return Filed(
        claim,
        block=digest(profile.name, *name(claim.subject)),
        subject=identifier(claim.subject),
        value=identifier(claim.value) if claim.value.kind or claim.value.term else None,
        holder=identifier(claim.holder) if claim.holder else None,
    )
