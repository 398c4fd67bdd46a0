"""Sends one extraction step's prompts to an LLM. A text that fails as a whole is split in halves and sent again."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple

from capta.claims import Claim, Passage
from capta.errors import InputError
from capta.extract.prompted.agreement import agreed
from capta.extract.prompted.grounding import Grounder
from capta.extract.prompted.pieces import Piece, halves
from capta.extract.prompted.prompts import Prompter
from capta.models.llm import Cache, Llm, Llms, Prompt, TooLong, Unusable, tokens_in
from capta.profiles.schema import Step

_CONTEXT = 300  # characters
_NOTES = 100  # tokens of a reply that finds nothing
_GROWTH = 1.5  # a reply's tokens for each of the text's: a guess, as no model of the intended size was run
_ENOUGH = 3  # after so many texts in a row fail even alone, the rest are not sent: they would cost much and fail too
Given = dict[str, Any]


class Call(NamedTuple):
    """Describes a call to an LLM that a dry run expects, with its estimated tokens."""

    model: str
    sent: int
    received: int
    is_certain: bool = True


@dataclass
class LlmAsker:
    """Asks the LLM about one document, or one row of a catalogue, and records the passages that fail."""

    prompters: dict[Step, Prompter]
    llms: Llms
    cache: Cache
    check: Callable[[], None]  # raises InputError once the text may no longer be sent
    passages: list[Passage]  # all the passages that the LLM may see
    topics: dict[int, str]  # the topics that another engine found, by passage number
    ground: Callable[[Prompter, list[Piece], str], Grounder]
    faults: dict[int, str] = field(default_factory=dict)  # by passage
    recent_faults: list[str] = field(default_factory=list)  # the faults since the last usable reply

    def claims(
        self, step: Step, pieces: list[Piece], given: Given, finish: Callable[[list[Claim]], list[Claim]] = list
    ) -> list[Claim]:
        passes = self.replies(step, pieces, given)
        by_pass = [[claim for grounder, reply in replies for claim in grounder.claims(reply)] for replies in passes]
        return agreed(list(map(finish, by_pass)), self.prompters[step].profile)

    def replies(self, step: Step, pieces: list[Piece], given: Given) -> list[list[tuple[Grounder, Any]]]:
        """Sends the pieces to the LLM in one or two passes. Returns a list of (grounder, reply) per pass.

        Each grounder turns its own reply into claims. A passage that fails in any pass is recorded in `faults`."""
        return [list(self._replies(step, pieces, given, sample)) for sample in range(self.llms.settings.passes)]

    def foreseen(self, step: Step, pieces: list[Piece], given: Given, is_certain: bool = True) -> Iterator[Call]:
        llm, prompt = self._call(step, pieces, given)
        if self.cache.get(llm.request(prompt, None)):
            yield from (call for half in halves(pieces, True) for call in self.foreseen(step, half, given, is_certain))
            return
        received = _NOTES + round(_GROWTH * sum(tokens_in(piece.text) for piece in pieces))
        for sample in range(self.llms.settings.passes):
            if self.cache.get(llm.request(prompt, sample)) is None:
                yield Call(llm.name, prompt.tokens, min(received, self.llms.settings.reply_tokens), is_certain)

    def _replies(self, step: Step, pieces: list[Piece], given: Given, sample: int) -> Iterator[tuple[Grounder, Any]]:
        if all(piece.passage.number in self.faults for piece in pieces):
            return
        llm, prompt = self._call(step, pieces, given)
        parted = llm.request(prompt, None)  # the key of a note that the whole text failed, so it is not paid for again
        needs_halves = self.cache.get(parted) and not self.cache.get(llm.request(prompt, sample))
        parts = halves(pieces, True) if needs_halves else []
        try:
            if len(self.recent_faults) >= _ENOUGH:
                raise InputError(self.recent_faults[-1])
            if not parts:
                reply = llm.ask(prompt, sample, self.cache, self.check)
                self.recent_faults.clear()
                subject = given.get("opinion", {}).get("subject", "")
                context = "\n".join([self._before(pieces), *given.get("items", []), subject])
                yield self.ground(self.prompters[step], pieces, context), reply
        except InputError as error:
            parts = halves(pieces, isinstance(error, TooLong)) if isinstance(error, Unusable) else []
            if parts and isinstance(error, TooLong):
                self.cache[parted] = True
            if not parts:
                self.recent_faults.append(str(error))
                for piece in pieces:
                    self.faults.setdefault(piece.passage.number, str(error))
        for part in parts:
            for answer in self._replies(step, part, given, sample):
                self.cache[parted] = True
                yield answer

    def _call(self, step: Step, pieces: list[Piece], given: Given) -> tuple[Llm, Prompt]:
        return self.llms.by_step[step], self.prompters[step].prompt(pieces, self._before(pieces), given)

    def _before(self, pieces: list[Piece]) -> str:
        """Returns the document's opening and the text just before the pieces, so the LLM can tell what "it" means."""
        passage, span = pieces[0]
        at = bisect_left(self.passages, passage.number, key=attrgetter("number"))
        earlier = [self.passages[index].text for index in sorted({0, at - 1}) if at]
        earlier += [passage.text[: span.start]] if span.start else []
        is_short = len(earlier) == 1 and len(earlier[0]) <= 2 * _CONTEXT
        ends = earlier if is_short or not earlier else [earlier[0][:_CONTEXT], earlier[-1][-_CONTEXT:]]
        topics = dict.fromkeys(self.topics.get(piece.passage.number) for piece in pieces)
        return " … ".join(filter(None, [*ends, *topics]))
