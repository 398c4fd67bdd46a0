"""Derives what is withheld of each source: restricted or sensitive words, wherever they recur, and reserved topics."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from capta.claims import Claim, Decision, Document, Passage
from capta.derive.access.fingerprints import Prints
from capta.derive.access.following import Follower, Match
from capta.derive.access.sections import beneath, on_topics
from capta.derive.rulings import SENSITIVE, bears_on
from capta.ledger import Ground, Ledger, Secret, Stage, Withheld
from capta.profiles import Profile

REPEATED = "the words that it repeats of other sources"  # what a decision that releases those is about
_REASONS: dict[Ground, str] = {
    "restricted": "it repeats words that are restricted",
    "sensitive": "it repeats words that were flagged as sensitive",
}
_PUTTING = ("restrict", "flag")


def ground_of(mark: Decision) -> Ground | None:
    """Returns "restricted" or "sensitive" for a decision that imposes or lifts such withholding, or else None."""
    if mark.action.endswith("restrict"):
        return "restricted"
    return "sensitive" if mark.detail == SENSITIVE else None


def is_restricted(marks: list[Decision]) -> bool:
    """Tells whether the decisions on a source (`marks`) leave the whole of it restricted."""
    return bool(_on_the_whole([mark for mark in marks if ground_of(mark) == "restricted"]))


def stored_prints(ledger: Ledger, source: str) -> dict[str, Prints]:
    return {reading: Prints.unpacked(body) for reading, body in ledger.secrets.prints(source).items() if body}


class Withholder:
    """Keeps the record of what is withheld up to date. `Refresher` calls `fingerprint`, `spread` and `withhold`."""

    def __init__(self, ledger: Ledger, profile_named: Callable[[str], Profile]) -> None:
        self.ledger, self.secrets, self.profile_named = ledger, ledger.secrets, profile_named
        self._follower: tuple[object, Follower] | None = None

    def fingerprint(self, source: str) -> None:
        """Stores the fingerprints of a source's readings, and records which of its words people have withheld."""
        sources, secrets = self.ledger.sources, set[Secret]()
        for reading in [reading for reading, prints in self.secrets.prints(source).items() if not prints]:
            text = Prints.of(sources.passages(reading), sources.location(source))
            self.secrets.put_prints(reading, text.packed(), text.samples)
        for ground, marks in self._marks(source).items():
            whole, claims = _on_the_whole(marks), list(self._marked_claims(source, marks))
            for reading, text in stored_prints(self.ledger, source).items():
                marked = {
                    number: decision
                    for claim, decision in sorted(claims, key=lambda pair: pair[1])
                    if claim.reading == reading
                    for number in text.overlapping(claim.span)
                }
                if whole:
                    secrets.add(Secret(source, False, ground, whole, (), text.thinned().packed()))
                if marked:
                    segments = tuple(sorted(marked.items()))
                    secrets.add(Secret(source, False, ground, None, segments, text.thinned().packed()))
        self.secrets.replace(source, False, secrets)

    def spread(self, secret: str) -> None:
        """Finds the sources that repeat newly withheld words, and queues them for `Withholder.withhold`. `secret` is
        the id of one stored record of such words. Any other new records are handled at the same time."""
        numbers = [secret, *self.ledger.backlog.take_all(Stage.SECRET)]
        follower = Follower(list(self.secrets.by_id(list(map(int, numbers))).values()))
        self.ledger.backlog.add(
            Stage.WITHHELD,
            [
                source
                for source in self.ledger.sources.locations().values()
                if any(any(follower.found_in(text, source)) for text in stored_prints(self.ledger, source).values())
            ],
        )

    def withhold(self, source: str) -> None:
        sources = self.ledger.sources
        if not sources.exists(source):
            return
        pieces, inherited, texts = (
            set(self._own_wholes(source)),
            dict[Ground, int](),
            stored_prints(self.ledger, source),
        )
        profiles, given = list(map(self.profile_named, sources.ever_read_with(source))), sources.given(source)
        for reading, text in texts.items():
            passages, matches = sources.passages(reading), self._matches(text, source)
            metadata = given.metadata | sources.metadata(source)
            topics = on_topics(passages, sources.location(source), metadata, profiles)
            if given.topic:  # of its row in a catalogue
                topics = dict.fromkeys(range(len(passages)), given.topic)
            pieces.update(self._pieces(source, reading, passages, text, matches, topics))
            # A copy passes its mark on, but a copy's copy does not: or two would keep each other withheld.
            for secret, decision, _ in (
                match for match in matches if match.segment is None and not match.secret.is_inherited
            ):
                inherited[secret.ground] = max(decision, inherited.get(secret.ground, 0))
        self.secrets.withhold(source, pieces)
        secrets = (
            Secret(source, True, ground, decision, (), text.thinned().packed())
            for ground, decision in inherited.items()
            for text in texts.values()
        )
        self.secrets.replace(source, True, set(secrets))

    def in_document(self, document: Document, location: str, source: str, profile: Profile) -> list[Withheld]:
        """Returns what would be withheld of a document that is not stored yet. `source` is the id it will have."""
        passages = document.passages
        text = Prints.of(passages, location)
        profiles = [profile, *map(self.profile_named, self.ledger.sources.ever_read_with(source))]
        topics = on_topics(passages, location, self.ledger.sources.metadata(source) | document.metadata, profiles)
        return [
            *self._own_wholes(source),
            *self._pieces(source, "", passages, text, self._matches(text, source), topics),
        ]

    def is_marked(self, source: str) -> bool:
        """Tells whether a person's restriction or sensitive flag is in force on a source, or on any claim in it."""
        return any(_on_the_whole(marks) or any(_on_claims(marks)) for marks in self._marks(source).values())

    def _marks(self, source: str) -> dict[Ground, list[Decision]]:
        marks: dict[Ground, list[Decision]] = defaultdict(list)
        for mark in self.ledger.decisions.marks(source):
            if ground := ground_of(mark):
                marks[ground].append(mark)
        return marks

    def _own_wholes(self, source: str) -> Iterator[Withheld]:
        wholes = ((ground, _on_the_whole(marks)) for ground, marks in self._marks(source).items())
        return (Withheld(ground, decision) for ground, decision in wholes if decision)

    def _marked_claims(self, source: str, marks: list[Decision]) -> Iterator[tuple[Claim, int]]:
        """Returns each claim that one of these decisions withholds, with that decision's number."""
        stored = self.ledger.records.stored_of(source) if any(mark.claim for mark in marks) else []
        return _on_claims(marks, [(row.claim, row.filed.statement) for row in stored])

    def _matches(self, text: Prints, source: str) -> list[Match]:
        """Returns where a text repeats withheld words, except those that a curator has released in this source."""
        if not self._follower or self._follower[0] != self.secrets.version():
            self._follower = self.secrets.version(), Follower(list(self.secrets.all().values()))
        every, marks, kept = list(self._follower[1].found_in(text, source)), self._marks(source), list[Match]()
        for ground in {match.secret.ground for match in every}:
            lifts = [mark for mark in marks[ground] if not mark.claim and mark.action not in _PUTTING]
            last_lift = max((lift.id for lift in lifts), default=0)
            last_of_repeats = max((lift.id for lift in lifts if lift.name == REPEATED), default=0)
            released = {match.decision for match in every if match.segment is None and match.decision < last_lift}
            kept += (
                match
                for match in every
                if match.secret.ground == ground
                and match.decision not in released
                and (match.decision > last_of_repeats or match.secret.source == source)
                and not _on_the_whole(marks[ground])  # the mark on the whole source covers these words already
            )
        return kept

    def _pieces(
        self,
        source: str,
        reading: str,
        passages: Sequence[Passage],
        text: Prints,
        matches: list[Match],
        topics: dict[int, str],
    ) -> Iterator[Withheld]:
        for number, reason in topics.items():
            yield Withheld("topic", 0, reason, reading, number, *passages[number].span)
        lifted = self._lifted(source) if matches else {}
        for secret, decision, at in matches:
            why = None if secret.source == source else _REASONS[secret.ground]
            if at is None:
                yield Withheld(secret.ground, decision, why)
            elif lifted.get((secret.ground, (segment := text.segments[at]).identity), 0) < decision:
                yield Withheld(secret.ground, decision, why, reading, segment.passage, segment.start, segment.end)
                # A heading's words are in the citation of all that is beneath it.
                heading = passages[segment.passage]
                for passage in beneath(heading, passages) if heading.is_heading else []:
                    yield Withheld(secret.ground, decision, why, reading, passage.number, *passage.span)

    def _lifted(self, source: str) -> dict[tuple[Ground, tuple[int, ...]], int]:
        """Maps each sentence that a curator has stopped withholding to the number of that decision."""
        lifts = [
            (ground, mark.id, mark.claim)
            for ground, marks in self._marks(source).items()
            for mark in marks
            if mark.claim and mark.action not in _PUTTING
        ]
        texts = stored_prints(self.ledger, source) if lifts else {}
        return {
            (ground, texts[claim.reading].segments[number].identity): decision
            for ground, decision, claim in lifts
            for number in texts[claim.reading].overlapping(claim.span)
        }


def _on_the_whole(marks: list[Decision]) -> int | None:
    """Returns the number of the decision in `marks` that now withholds the whole source, or None."""
    last = next((mark for mark in reversed(marks) if not mark.claim), None)
    return last.id if last and last.action in _PUTTING else None


def _on_claims(marks: list[Decision], others: Sequence[tuple[Claim, str]] = ()) -> Iterator[tuple[Claim, int]]:
    """Yields the claims that the decisions in `marks` now withhold, each with its decision's number. `others` are
    claims to check besides those that the decisions name, each paired with the hash of what it states."""
    for claim, statement in [*((mark.claim, mark.statement or "") for mark in marks if mark.claim), *others]:
        last = next((mark for mark in reversed(marks) if bears_on(mark, claim, statement)), None)
        if last and last.action in _PUTTING:
            yield claim, last.id
