"""Proposals for a slot that takes a date, a name or a phrase from the sentence."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import log

from capta.claims import Mention, Span
from capta.extract.attributed.asking import Asker
from capta.extract.attributed.features import around, repute, within
from capta.extract.attributed.sentences import Line
from capta.extract.attributed.speakers import Speaker, Turn
from capta.extract.attributed.weighing import Proposal
from capta.profiles import Slot
from capta.profiles.calibration import probability_of
from capta.text.folding import words
from capta.text.grammar import FUNCTION_WORDS, PREPOSITIONS
from capta.text.phrases import Phrases

_PROMISING = 0.05
_QUALIFIERS = re.compile(r"(?i)\b(?:the|its|their|an?) ((?:[\w-]+ ){0,3})$")
_LONGEST = 25  # words in a phrase


class FillerFinder:
    """For one document, whose other sentences tell something of each name and date."""

    def __init__(self, asker: Asker, lines: list[Line], speakers: list[Speaker]) -> None:
        self.asker = asker
        self.profile = asker.profile
        self.cues = {prop: Phrases.of(slot.cues) for prop, slot in self.profile.slots.items() if slot.cues}
        self.nouns = {prop: Phrases.of(slot.nouns) for prop, slot in self.profile.slots.items()}
        self.named: dict[Line, dict[Span, Speaker]] = defaultdict(dict)
        for speaker in speakers:
            for turn in speaker.turns:
                if turn.how == "name" and turn.span:
                    self.named[turn.line][turn.span] = speaker
        dates = [mention for line in lines for mention in line.dates.values()]
        self._years = sorted(one.date.latest for one in dates if one.date and one.date.latest is not None)
        self._counts = Counter(one.key for one in dates)

    def is_cued(self, prop: str, line: Line) -> bool:
        return prop not in self.cues or self.cues[prop].occur_in(line.text)

    def proposals(self, prop: str, line: Line, item: Mention) -> list[Proposal]:
        slot = self.profile.slots[prop]
        candidates = [*self._candidates(slot, line), *self._nouns(prop, line)]
        describe = slot.described and self.is_cued(prop, line)
        if not candidates and not describe:
            return []
        asked = self.asker.ask(line, slot.question, [*self.named[line], *(one[0] for one in candidates)])
        phrase = line.sentence.wording(asked.phrase)
        repeats = any(span.overlaps(asked.phrase) for span, _, _ in candidates)
        if describe and not repeats and len(phrase.split()) <= _LONGEST:
            cued = prop in self.cues and self.cues[prop].occur_in(line.words(asked.phrase))
            opener = words(phrase)[0] if set(words(phrase)[:1]) & PREPOSITIONS else "a noun"
            signals = {"described": 1, f"opens with {opener}": 1, "cue": cued, "words": log(len(phrase.split()) or 1)}
            candidates.append((asked.phrase, Mention(phrase, next(iter(slot.kinds), None)), signals))
        proposals = []
        for span, value, signals in candidates:
            listing = line.listing(span) if span in self.named[line] else span
            scores, vector = asked.spans[listing]
            signals |= {
                "in the title": not set(words(item.name)).isdisjoint(w for w in words(value.name) if len(w) > 3)
            }
            signals |= {"is the title": words(value.name) == words(item.name)}
            signals |= within(line, line.whole) | around(line, listing) | scores
            proposals.append(Proposal(prop, prop, line, value, signals, vector, span))
        return proposals

    def checked(self, proposal: Proposal, odds: float, turn: Turn, holder: str | None = None) -> dict[str, float]:
        """The signals of its slot's checks, for a proposal that is promising enough to be worth them."""
        slot = self.profile.slots[proposal.property]
        if not (slot.checks and proposal.span and probability_of(odds) >= _PROMISING):
            return {}
        results = self.asker.checked(slot, turn, holder, proposal.line.words(proposal.span))
        return {"checked": 1} | {f"check: {name}": score for scores in results for name, score in scores.items()}

    def _candidates(self, slot: Slot, line: Line) -> Iterator[tuple[Span, Mention, dict[str, float]]]:
        for span, mention in line.dates.items() if slot.type == "date" else []:
            yield span, mention, self._of_a_date(mention, line)
        for span, speaker in self.named[line].items():
            if speaker.mention.kind in slot.kinds:
                mention = replace(speaker.mention, name=line.sentence.wording(span), fullest=speaker.mention.name)
                yield span, mention, {"personal": speaker.personal, **repute(speaker)}
        for span, sort in line.names:
            if (kind := self.profile.kind_tagged(sort)) in slot.kinds and span not in self.named[line]:
                yield span, Mention(line.sentence.wording(span), kind), {}
        for kind in slot.kinds:
            for span in line.titles if self.profile.kinds[kind].nouns else []:
                sorts = {f"tagged {sort}": 1.0 for other, sort in line.names if other.overlaps(span)}
                yield span, Mention(line.sentence.wording(span), kind), sorts

    def _nouns(self, prop: str, line: Line) -> Iterator[tuple[Span, Mention, dict[str, float]]]:
        """Each of the slot's nouns, with the words that qualify it: "first six chapters"."""
        for start, end, _ in self.nouns[prop].find(line.text):
            phrase = _QUALIFIERS.search(line.text, 0, start)
            plain = phrase and not set(words(phrase[1])) & FUNCTION_WORDS
            span = Span(phrase.start(1) if phrase and plain else start, end)
            mention = Mention(line.sentence.wording(span), next(iter(self.profile.slots[prop].kinds), None))
            before = line.text[: span.start].lower()
            signals = {"described": 1, "qualified": span.start < start, "indefinite": before.endswith((" a ", " an "))}
            is_a_title = any(name.span.overlaps(span) or name.span.start == end + 1 for name in line.names)
            # "It was written by the author" names nobody.
            if not is_a_title and not (mention.kind and span.start == start and before.endswith(("the ", "its "))):
                yield span, mention, dict(signals)

    def _of_a_date(self, mention: Mention, line: Line) -> dict[str, float]:
        """What an item alleges is as a rule earlier than its forging, and that earlier than the debate."""
        date = mention.date
        if not date or date.latest is None or date.earliest is None:
            return {"open": 1}
        others = [one.date.latest for one in line.dates.values() if one.date and one.date.latest is not None]
        return {
            "lateness": bisect_left(self._years, date.latest) / len(self._years),
            "earliest": date.earliest <= self._years[0],
            "later than its neighbour": date.latest > min(others),
            "earlier than its neighbour": date.latest < max(others),
            "long": date.latest - date.earliest > 20,
            "modern": date.latest > 1850,
            "mentions": log(self._counts[mention.key]),
        }
