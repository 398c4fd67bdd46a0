"""Collects each document's labels, from gold or from the project's reviews."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from capta.claims import ACCEPTING, Label, file_name
from capta.derive import IN_BULK, SETTLED, Refresher
from capta.errors import UsageError
from capta.evaluate.corpus import Corpus, judgement
from capta.learn import Calibrator
from capta.profiles import Profile
from capta.profiles.calibration import COPIED
from capta.settings import AnyPath
from capta.train.examples import quoted_label


@dataclass
class Labels:
    """Holds all that people have said of one document."""

    right: list[Label] = field(default_factory=list)
    slots: set[str] = field(default_factory=set)  # those of which every value is labelled
    has_roles: bool = False  # roles and qualifiers are marked, wherever the text has them
    refused: list[Label] | None = None  # set if the labels are reviews
    biased: set[Label] = field(default_factory=set)  # reviews to learn from, but not to measure by


def from_gold(
    paths: Sequence[AnyPath], locations: list[str], texts: dict[str, str], corpus: Corpus
) -> dict[str, Labels]:
    """Reads gold files or folders. Each is complete, in the documents that it names, for every slot that it uses."""
    found: dict[str, Labels] = defaultdict(Labels)
    for path in paths:
        by_location = corpus.labels_in([path], locations, texts)
        every = [label for labels in by_location.values() for label in labels]
        slots, has_roles = {label.property for label in every}, any(label.role or label.qualifier for label in every)
        for location, labels in by_location.items():
            found[location].right += labels
            found[location].slots |= slots
            found[location].has_roles |= has_roles
    corpus.note_unnamed([location for location in locations if location not in found])
    return dict(sorted(found.items()))


def from_reviews(refresher: Refresher, locations: list[str], profile: Profile) -> dict[str, Labels]:
    """Collects the claims that people have accepted, added, or rejected singly. Claims that another profile read count
    too, such as the one that this was copied from, where their slot means the same."""
    found: dict[str, Labels] = defaultdict(lambda: Labels(has_roles=True, refused=[]))
    given = set(locations)
    with refresher.fresh():
        shared = {
            (other.name, prop)
            for other in refresher.profiles.in_use()
            for prop, _ in other.definitions.items() & profile.definitions.items()
        }
        records = [
            record
            for record in refresher.ledger.records.all("accepted", "rejected", "superseded")
            if record.document in given and (record.profile, record.claim.property) in shared
            if record.claim.quote and COPIED not in record.claim.signals and not record.claim.is_an_inverse
        ]
        for record, verdicts in Calibrator(refresher).verdicts(records):
            claim, last = record.claim, verdicts[-1]
            is_right = last.action in ACCEPTING
            # A claim that lost to its rival may well be what its source says.
            if is_right or (last.action in ("reject", "supersede") and last.detail not in (IN_BULK, SETTLED)):
                origin = f"{file_name(record.document)}, claim {claim.id[:10]}"
                label = replace(quoted_label(claim), event=record.standing.event, origin=origin)
                labels = found[record.document]
                assert labels.refused is not None
                (labels.right if is_right else labels.refused).append(label)
                if judgement(claim, verdicts) is None:
                    labels.biased.add(label)
    if not found:
        raise UsageError("No claim on these documents has been reviewed. Review some, or give gold with --gold.")
    return dict(sorted(found.items()))
