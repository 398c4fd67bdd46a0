from dataclasses import replace

from capta.claims import Claim
from capta.rdf import Mapping
from capta.validate.quotes import quote_fault
from capta.validate.repairs import missing_inverses, turned_round
from capta.validate.shapes import ShapeChecker


class Validator:
    def __init__(self, mapping: Mapping) -> None:
        self.profile = mapping.profile
        self.shapes = ShapeChecker(mapping)

    def validate(self, claims: list[Claim], text: str) -> list[Claim]:
        """Repairs one passage's claims and marks the invalid ones. It also adds inverses, such as "B equals A" for
        "A equals B". `text` is the whole document's text."""
        claims = [turned_round(claim, self.profile) for claim in claims]
        claims = self.shapes.check([replace(claim, fault=claim.fault or quote_fault(claim, text)) for claim in claims])
        return claims + [claim for claim in missing_inverses(claims, self.profile) if not quote_fault(claim, text)]
