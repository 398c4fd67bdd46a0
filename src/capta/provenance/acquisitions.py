"""Gathers the claims of each change of owner, and reads from their sentence who came before whom."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from capta.claims import Claim, Record
from capta.dates import Date
from capta.profiles import Profile, ProvenanceRules
from capta.provenance.dates import Dated, ends_of
from capta.text.folding import contains, key, words


@dataclass(eq=False)
class Acquisition:
    """Holds what one source says, in one place, of one owner. It has an owner or a date, or both."""

    owner: Record | None
    start: Dated | None
    end: Dated | None
    methods: list[Record]
    places: list[Record]
    is_named: bool  # false for "a private collection"
    clause: int = 0  # the number of semicolons before the owner's name
    before: str = ""  # the clause's words before the name, as `key` gives them
    after: str = ""
    is_giver: bool = False  # the sentence names this owner as the one from whom another had the object

    @property
    def records(self) -> list[Record]:
        return [*filter(None, [self.owner]), *self.date_records, *self.methods, *self.places]

    @property
    def date_records(self) -> list[Record]:
        return list({end.record.claim.id: end.record for end in (self.start, self.end) if end}.values())

    @property
    def claim(self) -> Claim:
        return self.records[0].claim

    @property
    def name(self) -> str:
        return key(self.owner.claim.value.name) if self.owner else ""

    @property
    def dates(self) -> tuple[Date | None, Date | None]:
        return self.start.date if self.start else None, self.end.date if self.end else None

    @property
    def moment(self) -> Date | None:
        """Returns a date at which this owner had the object."""
        return next(filter(None, self.dates), None)


def has_any(text: str, phrases: Iterable[str]) -> bool:
    return any(contains(text, phrase) for phrase in phrases)


def sentences_of(records: list[Record], profile: Profile, rules: ProvenanceRules) -> list[list[Acquisition]]:
    """Returns the acquisitions in the claims on one object, sentence by sentence and source by source."""
    events: dict[tuple[str, str], dict[str, list[Record]]] = defaultdict(lambda: defaultdict(list))
    for record in sorted(records, key=lambda record: (record.standing.status != "accepted", record.claim.id)):
        if record.claim.property in rules.slots and record.claim.modality in ("stated", "reported"):
            events[record.document, record.standing.event][record.claim.property].append(record)
    acquisitions = [acquisition for event in events.values() for acquisition in _acquisitions(event, rules)]
    by_sentence = groupby(sorted(acquisitions, key=_sentence), key=_sentence)
    return [_in_order(list(sentence), profile, rules) for _, sentence in by_sentence]


def _sentence(acquisition: Acquisition) -> tuple[str, tuple[int, int]]:
    return acquisition.records[0].document, acquisition.claim.span


def _acquisitions(event: dict[str, list[Record]], rules: ProvenanceRules) -> list[Acquisition]:
    start, end = ends_of(next(iter(event[rules.start]), None), next(iter(event[rules.end]), None), rules)
    details = start, end, event[rules.method or ""], event[rules.place or ""]
    owned = [
        Acquisition(owner, *details, is_named=not has_any(owner.claim.value.name, rules.unnamed))
        for owner in event[rules.owner]
    ]
    return owned or ([Acquisition(None, *details, is_named=False)] if start or end else [])


def _in_order(sentence: list[Acquisition], profile: Profile, rules: ProvenanceRules) -> list[Acquisition]:
    """Orders a sentence's owners as it names them, except that X goes first in "Y bought it from X"."""
    text = free = f" {' ; '.join(map(key, sentence[0].claim.quote.split(';')))} "
    places = {}
    # A claim does not record where in its quote the value stands. Longer names go first, as they may contain shorter.
    for acquisition in sorted(sentence, key=lambda acquisition: (-len(acquisition.name), _year(acquisition))):
        wording = key(acquisition.claim.value.name)
        start = places[acquisition] = at + 1 if (at := free.find(f" {wording} ")) >= 0 else max(text.find(wording), 0)
        end = start + len(wording)
        free = free[:start] + "_" * len(wording) + free[end:]
        acquisition.clause = text.count(";", 0, start)
        acquisition.before, acquisition.after = text[:start].rpartition(";")[2], text[end:].partition(";")[0]
        lead = f" {' '.join(_without_titles(words(acquisition.before), profile))}"
        acquisition.is_giver = bool(acquisition.owner) and any(lead.endswith(f" {key(cue)}") for cue in rules.givers)
    ordered: list[Acquisition] = []
    for acquisition in sorted(sentence, key=places.__getitem__):
        names_its_taker_next = has_any("".join(words(acquisition.after)[:1]), rules.takers)  # "from X by Y"
        follows_its_taker = bool(ordered) and ordered[-1].clause == acquisition.clause and not ordered[-1].is_giver
        goes_first = acquisition.is_giver and follows_its_taker and not names_its_taker_next
        ordered.insert(len(ordered) - goes_first, acquisition)
    return ordered


def _year(acquisition: Acquisition) -> int:
    moment = acquisition.moment
    return (moment and (moment.earliest or moment.latest)) or 0


def _without_titles(lead: list[str], profile: Profile) -> list[str]:
    while lead and (lead[-1] == "the" or profile.titles.whole(lead[-1])):
        lead = lead[:-1]
    return lead
