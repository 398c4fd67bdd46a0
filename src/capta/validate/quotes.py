from capta.claims import Claim
from capta.text.folding import names


def quote_fault(claim: Claim, text: str) -> str | None:
    if not claim.quote or text[claim.span.start : claim.span.end] != claim.quote:
        return "quote: the source does not have these words at this place"
    is_term = claim.value.term and not claim.value.kind  # the shapes check those
    if not is_term and not names(claim.quote, claim.value.name):
        return "quote: the value is not in the quote"
    return None
