"""Step 1, first half: the items that a document discusses, and which one each sentence is about."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import log

from capta.claims import Document, Mention, Passage, Span
from capta.extract.attributed.asking import Asker
from capta.extract.attributed.features import around
from capta.extract.attributed.sentences import PERSON, Line
from capta.extract.attributed.weighing import Finding, Proposal, Scorer
from capta.extract.sentence import sentence_of
from capta.text.folding import contains, words
from capta.text.grammar import FUNCTION_WORDS, TEXT_WORDS
from capta.text.phrases import Phrases

_BRACKET = re.compile(r" ?\([^()]*\)$")
_DEFINED = re.compile(r"(?: \([^()]*\))?(?:,[^.]{0,200},)? (?:is|was|are|were) ")
_LINKED = re.compile(" [a-z]")
OPENING = 2  # an item's first sentences, which are read whatever their words
_LIKELY = 0.5
_POSSIBLE = 0.02


@dataclass(eq=False)
class Item:
    mention: Mention
    title: Finding
    lines: list[Line] = field(default_factory=list)  # the sentences that are about it


def _is_a_person(finding: Finding) -> bool:
    """A document's title names its main item, unless it names a person: the forger, say."""
    signals = [one.signals for one in finding.proposals if "title" in one.signals] or [finding.best.signals]
    return any(one["person"] and not (one["noun"] or one.get("called an item")) for one in signals)


class ItemFinder:
    def __init__(self, asker: Asker, scales: Scorer) -> None:
        self.asker = asker
        self.scales = scales
        self.profile = asker.profile
        self.title = asker.roles.title
        self.kind = self.profile.pattern_of(self.title).subject
        self.nouns = self.profile.terms.get(self.profile.kinds[self.kind].nouns or "", Phrases({}))

    def is_debated(self, texts: Iterable[Line | Passage]) -> bool:
        return any(self.asker.debate.occur_in(one.text) for one in texts)

    def find(self, document: Document, lines: list[Line]) -> list[Item]:
        """The main item first."""
        items: list[Item] = []
        findings = [
            one for one in self.titles(document, lines) if one.probability >= _POSSIBLE and not _is_a_person(one)
        ]
        for finding in sorted(findings, key=lambda finding: not finding.signals.get("title")):
            if not items or self._is_another(finding, items, lines[0]):
                items.append(Item(Mention(finding.best.value.name, self.kind), finding))
        if items:
            self._share_out(lines, items)
        return items

    def opens_with_one(self, lines: list[Line]) -> bool:
        return self.nouns.occur_in(lines[0].text)

    def _is_another(self, finding: Finding, items: list[Item], first: Line) -> bool:
        """The first sentence lists the main item's other names, and a work that is only cited leads no sentence."""
        title, own = finding.best, self._distinctive(finding.best.value.name)
        theirs = (self._distinctive(item.mention.name) for item in items)
        leads = any(one.signals.get("heading") or one.signals.get("opens") for one in finding.proposals)
        likely = finding.probability >= _LIKELY and title.signals["noun"] and (leads or len(finding.proposals) > 1)
        return bool(likely) and title.line is not first and not any(own <= other or other <= own for other in theirs)

    def titles(self, document: Document, lines: list[Line]) -> list[Finding]:
        counts = Counter(word for line in lines for word in set(words(line.text)))
        proposals = []
        for line, span, signals in self._candidates(document, lines):
            name, text = line.sentence.wording(span), line.words(span)
            own = self._distinctive(name)
            signals |= {
                "noun": self.nouns.occur_in(text),
                "unnamed": not own,
                "one word": len(text.split()) == 1,
                "mentions": log(1 + min((counts[word] for word in own), default=0)),
            }
            proposals.append(Proposal(self.title, self.title, line, Mention(name), signals, span=span))
        # A heading such as "Literature" gives way to a first sentence that defines an item.
        defined = any(all(map(one.signals.get, ("first sentence", "defined", "noun"))) for one in proposals)
        titles = (one for one in proposals if "title" in one.signals)
        titled = {one.value.key for one in titles if one.signals["noun"] or one.signals["repeated"] or not defined}
        return self.scales.pooled(proposals, context=lambda best: {"title": 3 * (best.value.key in titled)})

    def _candidates(self, document: Document, lines: list[Line]) -> Iterator[tuple[Line, Span, dict[str, float]]]:
        openings: dict[tuple[str, ...], Line] = {}
        for line in lines:
            openings.setdefault(line.passage.headings[-1:], line)
        above = [passage for passage in document.passages if passage.number < lines[0].passage.number]
        heading = next((one for one in above if one.is_heading and not self._is_generic(one.text)), None)
        for passage in document.passages:
            opening = openings.get((passage.text,), lines[0] if passage is heading else None)
            if passage.is_heading and opening and (passage is heading or self._may_name_an_item(passage.text)):
                yield self._heading(passage, opening, passage is heading)
        titled = self._distinctive(heading.text) if heading else set()
        for number, line in enumerate(lines):
            debated = self.asker.debate.occur_in(line.text)
            for span in self._names(line, describe=number < OPENING):
                own = self._distinctive(line.words(span))
                opens = all(word in FUNCTION_WORDS for word in words(line.text[: span.start]))
                head = Span(span.start, span.start + len(_LINKED.split(line.words(span))[0]))
                if number < OPENING or debated or (opens and self.nouns.occur_in(line.words(span))):
                    signals = around(line, span) | {
                        "opens": opens,
                        "opens the text": opens and not number and not heading,
                        "first sentence": not number,
                        "debated": debated,
                        "defined": opens and bool(_DEFINED.match(line.text, span.end)),
                        "in the heading": bool(own & titled),
                        "person": any(name.sort == PERSON and name.span.overlaps(head) for name in line.names),
                        "after the": line.text[: span.start].lower().endswith(("the ", '"')),
                        "plain": opens and not number,
                    }
                    yield line, span, signals

    def _heading(self, passage: Passage, opening: Line, is_title: bool) -> tuple[Line, Span, dict[str, float]]:
        """A heading is quoted as it stands, but stored with the first passage below it."""
        line = Line(opening.passage, sentence_of(passage.text, passage.span.start))
        name = _BRACKET.sub("", line.text) or line.text
        opener = next((one.span for one in opening.names if one.sort == PERSON and one.span.start <= 1), None)
        defined = _DEFINED.search(opening.text)
        what = opening.text[defined.end() :].split()[:8] if defined else []
        signals: dict[str, float] = {
            "title" if is_title else "heading": 1,
            "plain": is_title,
            "person": bool(opener and contains(opening.words(opener), name)),
            "called an item": self.nouns.occur_in(" ".join(what).partition(" of ")[0]),
            "repeated": contains(opening.text, name),
        }
        return line, Span(0, len(name)), signals

    def _names(self, line: Line, describe: bool) -> Iterator[Span]:
        """Titles, with the noun that may follow them. Where nothing names the item, "the charter" may have to do."""
        nouns = {start: end for start, end, _ in self.nouns.find(line.text) if line.text[start].islower()}
        for span in line.titles:
            yield Span(span.start, nouns.pop(span.end + 1, span.end))
        yield from (Span(*noun) for noun in list(nouns.items())[:1] if describe)

    def _may_name_an_item(self, heading: str) -> bool:
        return self.nouns.occur_in(heading) and bool(self._distinctive(heading) - TEXT_WORDS)

    def _is_generic(self, heading: str) -> bool:
        """As "1. Introduction" is."""
        return not any(word.isalpha() for word in self._distinctive(heading) - TEXT_WORDS) and not self.nouns.occur_in(
            heading
        )

    def _distinctive(self, name: str) -> set[str]:
        return {word for word in words(name) if word not in FUNCTION_WORDS and not self.nouns.whole(word)}

    def _share_out(self, lines: list[Line], items: list[Item]) -> None:
        """A sentence is about the item that it names first; else that of its paragraph so far, or of its heading."""
        marks = {item: self._distinctive(item.mention.name) for item in items}
        counts = Counter(word for own in marks.values() for word in own)
        by_word = {word: item for item, own in marks.items() for word in own if counts[word] == 1}

        def named(text: str) -> Item | None:
            found = (by_word.get(word.lower()) for word in re.findall(r"\b[A-Z]\w+", text))
            return next(filter(None, found), None)

        section, focus, passage = items[0], items[0], None
        for line in lines:
            if line.passage is not passage:
                passage = line.passage
                section = next(filter(None, map(named, reversed(passage.headings))), None) or section
                focus = section
            focus = named(line.text) or focus
            focus.lines.append(line)
