"""The entry of a source's reference list in which an opinion was published."""

import re
from collections import defaultdict

from capta.claims import Document, Mention, Passage, Span
from capta.extract.attributed.lines import Line
from capta.extract.attributed.opinions import Opinion
from capta.extract.sentence import Sentence
from capta.text.folding import fold, key, words

_HEADINGS = {
    "references",
    "bibliography",
    "works cited",
    "sources",
    "notes",
    "further reading",
    "footnotes",
    "citations",
}
_NUMBER = re.compile(r"(?:\[\^?(\d+)\]:?|(\d{1,3})[.)]|[-*•^]) ")
_MARK = re.compile(r"\[\^?(\d+)\]")
_YEAR = re.compile(r"\b[12]\d{3}\b")
_SUBHEADINGS = ("sources", "literature", "editions", "studies")
_ENTRY = re.compile(
    rf"{_NUMBER.pattern}|(?:\S+ ){{0,3}}\S+[,.] (?:[A-Z“\"(]).*{_YEAR.pattern}"
)  # numbered, or an author first
_LONGEST = 500  # characters
_AUTHORS = 8  # the words at the start of an entry


def entries(document: Document) -> list[Passage]:
    """Under a heading such as "References". A short entry with no full stop looks like a heading itself."""
    found, listing = [], False
    for passage in document.passages:
        if listing and _ENTRY.match(passage.text) and len(passage.text) <= _LONGEST:
            found.append(passage)
        elif passage.is_heading:
            title = key(passage.text)
            listing = title in _HEADINGS or (listing and (title.endswith(_SUBHEADINGS) or _is_nested(passage)))
    return found


def _is_nested(heading: Passage) -> bool:
    return any(key(above) in _HEADINGS for above in heading.headings)


class Bibliography:
    def __init__(self, document: Document) -> None:
        self._by_author: dict[str, list[Passage]] = defaultdict(list)
        for entry in entries(document):
            for word in set(words(entry.text)[:_AUTHORS]):
                self._by_author[word].append(entry)

    def entry(self, opinion: Opinion) -> tuple[Line, Mention] | None:
        """The holder's own entry. Of several, the one that their sentences point to by a note's number or a year."""
        speaker = opinion.holder.speaker
        own = self._by_author.get(speaker.parts[-1], []) if speaker else []
        quotes = " ".join(turn.line.sentence.quote for turn in opinion.turns)
        noted = [one for one in own if (n := _NUMBER.match(one.text)) and (n[1] or n[2]) in _MARK.findall(quotes)]
        dated = [one for one in own if set(_YEAR.findall(one.text)) & set(_YEAR.findall(quotes))]
        entry = next((chosen[0] for chosen in (noted, dated, own) if len(chosen) == 1), None)
        if not entry:
            return None
        number = _NUMBER.match(entry.text)
        sentence = Sentence(Span(*entry.span), entry.text, fold(entry.text))
        # Stored with the opinion's passage, since the list itself is not read.
        line = Line(opinion.verdicts[0].best.line.passage, sentence)
        return line, Mention(entry.text[number.end() if number else 0 :])
