"""Where a label's words stand in a source, whose text may be spaced and hyphenated otherwise than the annotator's."""

import re
from bisect import bisect_left, bisect_right

from capta.claims import Excerpt, Label, Span, alternatives
from capta.errors import InputError
from capta.text.folding import names
from capta.text.sentences import sentences

_LETTER = re.compile(r"[^\s\-‐‑\u00ad]")
_MARKS = str.maketrans("‘’“”", "''\"\"")


class Placer:
    def __init__(self, excerpts: list[Excerpt]) -> None:
        """`excerpts` are all the passages of the source."""
        self.excerpts = excerpts
        self.starts = [one.passage.span.start for one in excerpts]
        found = [(start, one) for start, own in zip(self.starts, excerpts, strict=True) for one in _letters(own)]
        self.offsets = [start + letter.start() for start, letter in found]
        self.letters = "".join(letter[0] for _, letter in found).translate(_MARKS)

    def place(self, label: Label) -> tuple[Excerpt, Span]:
        """Of its quote; or, with none, of the first sentence that has its value, and is nearest to its subject."""
        spans = self._quoted(label.quote) if label.quote else self._sentences(label)
        if not spans:
            what = "this quote" if label.quote else f"“{label.value}”; give the quote"
            raise InputError(f"{label.origin}: the source does not have {what}")
        if spans[1:] and label.quote and label.start is None:
            raise InputError(f"{label.origin}: the source has this quote in {len(spans)} places; quote more")
        span = min(spans, key=lambda span: abs(span.start - (label.start or 0)))
        excerpt = self.excerpts[bisect_right(self.starts, span.start) - 1]
        if span.end > excerpt.passage.span.end:  # as a sentence may, by another program's reckoning
            own = [one for one in self._sentences(label) if one.overlaps(span)]
            if not own:
                raise InputError(f"{label.origin}: the quote runs over from one passage into the next")
            span, excerpt = own[0], self.excerpts[bisect_left(self.starts, own[0].start + 1) - 1]
        return excerpt, span

    def _quoted(self, quote: str) -> list[Span]:
        wanted = "".join(_LETTER.findall(quote)).translate(_MARKS)
        found = re.finditer(re.escape(wanted), self.letters) if wanted else ()
        return [Span(self.offsets[one.start()], self.offsets[one.end() - 1] + 1) for one in found]

    def _sentences(self, label: Label) -> list[Span]:
        value, subject = (next(iter(alternatives(one)), "") for one in (label.value, label.subject))
        found = {
            Span(offset + start, offset + end): bool(subject)
            and (2 * names(text, subject) or names("\n".join([*one.passage.headings, one.passage.text]), subject))
            for offset, one in zip(self.starts, self.excerpts, strict=True)
            for start, end in (sentences(one.passage.text) if names(one.passage.text, value) else [])
            if names(text := one.passage.text[start:end], value)
        }
        return [span for span, nearness in found.items() if nearness == max(found.values())]


def _letters(excerpt: Excerpt) -> list[re.Match[str]]:
    return list(_LETTER.finditer(excerpt.passage.text))
