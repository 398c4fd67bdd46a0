"""Runs the steps by which an LLM reads a document."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from functools import partial

from capta.claims import Claim, Document, Passage, digest
from capta.extract.documents import DocumentExtractor, Entries
from capta.extract.prompted.agreement import seconded
from capta.extract.prompted.asking import Call, LlmAsker
from capta.extract.prompted.checking import checked
from capta.extract.prompted.debates import DebateReader
from capta.extract.prompted.grounding import Grounder
from capta.extract.prompted.pieces import Piece, packed
from capta.extract.prompted.prompts import Prompter
from capta.extract.tasks import Batch, Result, Spread, extractor_name
from capta.models import Engine
from capta.models.llm import Cache, Llms
from capta.profiles import Profile
from capta.profiles.calibration import PREMISE
from capta.profiles.schema import Step

PROMPT_VERSION = 2  # raise it with any change of code that changes claims
Earlier = dict[int, list[Claim]]  # in a cascade: the local engine's claims, by passage
_INVENTED_HOLDER = "without a holder whom the model named, and the text does not"
_NO_DEBATE = "with no opinions: the model found none in its source"


def steps_of(profile: Profile) -> list[Step]:
    return ["items", "holders", "opinions", "evidence"] if profile.attribution else ["facts"]


class LlmExtractor(DocumentExtractor):
    """Extracts claims with an LLM. The embedded `engine` only checks them against their quotes.

    `cache(source)` gives the stored LLM replies. `check(source)` raises InputError if the LLM must not see it."""

    def __init__(
        self, profile: Profile, engine: Engine, llms: Llms, cache: Callable[[str], Cache], check: Callable[[str], None]
    ) -> None:
        self.profile, self.engine, self.llms, self.cache, self.check = profile, engine, llms, cache, check
        self.settings = settings = llms.settings
        self.prompters = {step: Prompter(profile, step) for step in steps_of(profile)}
        self.models = "+".join(llm.name for llm in llms.by_step.values()) if llms.used[1:] else llms.used[0].name
        prompts = [(prompter.fixed, prompter.schema) for prompter in self.prompters.values()]
        words = digest(prompts, profile.prompts.slots)[:8]
        passes = "two passes" if settings.passes == 2 else "one pass"
        unchecked = "" if settings.check else ", with no check"
        self.name = f"{extractor_name(profile, self.models, PROMPT_VERSION)} ({words}), {passes}{unchecked}"

    def is_foreign(self, passage: Passage) -> bool:
        return False

    def load(self, passages: list[Passage]) -> None:
        """Loads nothing: the embedded model that checks the LLM's claims is loaded when it is first needed."""

    def batches(
        self,
        document: Document,
        source: str,
        reading: str,
        wanted: Container[int],
        spread: Spread,
        earlier: Earlier | None = None,
    ) -> Iterator[Batch]:
        entries = Entries(document, self.profile, source, reading, self.models)
        for passages, asker in self._askers(document, source, reading, wanted, earlier):
            yield from (Batch.of(task) for task in entries.cells(passages) if task.passage.number in wanted)
            for pieces in self._packs(asker, wanted):
                numbers = [piece.passage.number for piece in pieces]
                fresh = replace(asker, faults={}, recent_faults=[])
                yield Batch(numbers, partial(self._read, fresh, pieces, entries, earlier))

    def foreseen(
        self, document: Document, source: str, wanted: Container[int], earlier: Earlier | None = None
    ) -> Iterator[Call]:
        for _, asker in self._askers(document, source, "", wanted, earlier):
            for pieces in self._packs(asker, wanted):
                if self.profile.attribution:
                    yield from DebateReader(asker, self.profile, "").foreseen()
                else:
                    yield from asker.foreseen("facts", pieces, {})

    def _askers(
        self, document: Document, source: str, reading: str, wanted: Container[int], earlier: Earlier | None
    ) -> Iterator[tuple[list[Passage], LlmAsker]]:
        ground = partial(Grounder, source=source, reading=reading, extractor=self.name)
        known = {number: claims[0].topic for number, claims in (earlier or {}).items() if claims[0].topic}
        for passages in Entries.of(document, wanted):
            topics, topic = {}, ""
            for passage in passages if known else []:
                topics[passage.number] = topic = known.get(passage.number, topic)
            prose = [passage for passage in passages if not passage.skipped and not passage.cells]
            check = partial(self.check, source)
            yield passages, LlmAsker(self.prompters, self.llms, self.cache(source), check, prose, topics, ground)

    def _packs(self, asker: LlmAsker, wanted: Container[int]) -> list[list[Piece]]:
        """Groups the passages into prompts, and returns the groups that contain a passage numbered in `wanted`.

        All passages are grouped, wanted or not, so that a resumed run makes the same prompts and finds them cached."""
        whole = [list(map(Piece.of, asker.passages))]
        packs = whole if self.profile.attribution else packed(asker.passages, self.settings.text_tokens)
        return [pieces for pieces in packs if any(piece.passage.number in wanted for piece in pieces)]

    def _read(
        self, asker: LlmAsker, pieces: list[Piece], entries: Entries, earlier: Earlier | None
    ) -> dict[int, Result]:
        passages, remark = {piece.passage.number: piece.passage for piece in pieces}, None
        if is_debate := self.profile.attribution:
            debate = DebateReader(asker, self.profile, entries.reading)
            claims = debate.claims()
            if asker.faults:  # each step rests on those before; the cache keeps what they gave
                fault = next(iter(asker.faults.values()))
                return dict.fromkeys(passages, Result([], f"a step of the debate failed: {fault}", failed=True))
            remark = _NO_DEBATE if not earlier and not any(claim.within for claim in claims) else None
            remark = _INVENTED_HOLDER if debate.has_invented_holder else remark
        else:
            claims = asker.claims("facts", pieces, {})
        if earlier is not None:
            beside = [claim for number in (earlier if is_debate else passages) for claim in earlier.get(number, [])]
            claims = list(seconded(claims, beside, self.profile))
        by_passage: dict[int, list[Claim]] = defaultdict(list)
        for claim in claims:
            by_passage[claim.passage].append(claim)
        return {
            number: Result([], asker.faults[number], failed=True)
            if number in asker.faults
            else Result(
                [entries.cited(claim, passage) for claim in self._finished(by_passage[number], passage)], remark
            )
            for number, passage in passages.items()
        }

    def _finished(self, claims: list[Claim], passage: Passage) -> Iterator[Claim]:
        for claim in claims:
            patterns = {other.pattern for other in claims if other.span.overlaps(claim.span)}
            claim = replace(claim, patterns_in_quote=tuple(sorted(patterns.union(claim.patterns_in_quote))))
            if claim.fault:  # however well the passes agree on it
                claim = replace(claim, signals=claim.signals | {PREMISE: 0})
            is_checked = self.settings.check and passage.language == "en"  # all that the checking model knows
            yield checked(claim, self.profile, self.engine) if is_checked else claim
