"""Finds an annotation's words in a source, whose spacing and hyphens may differ from the annotator's text."""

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
        """Prepares to search a source's text. `excerpts` must hold all of its passages."""
        self.excerpts = excerpts
        self.starts = [excerpt.passage.span.start for excerpt in excerpts]
        letters = [(excerpt.passage.span.start, letter) for excerpt in excerpts for letter in _letters(excerpt)]
        self.offsets = [start + letter.start() for start, letter in letters]
        self.letters = "".join(letter[0] for _, letter in letters).translate(_MARKS)

    def place(self, label: Label) -> tuple[Excerpt, Span]:
        """Locates an annotation's quote. With no quote, it finds a sentence that has the value, near the subject."""
        spans = self._quoted(label.quote) if label.quote else self._sentences(label)
        if not spans:
            what = "this quote" if label.quote else f"“{label.value}”; give the quote"
            raise InputError(f"{label.origin}: the source does not have {what}")
        if spans[1:] and label.quote and label.start is None:
            raise InputError(f"{label.origin}: the source has this quote in {len(spans)} places; quote more")
        span = min(spans, key=lambda span: abs(span.start - (label.start or 0)))
        excerpt = self.excerpts[bisect_right(self.starts, span.start) - 1]
        if span.end > excerpt.passage.span.end:  # as a sentence may, by another program's reckoning
            inside = [sentence for sentence in self._sentences(label) if sentence.overlaps(span)]
            if not inside:
                raise InputError(f"{label.origin}: the quote runs over from one passage into the next")
            span, excerpt = inside[0], self.excerpts[bisect_left(self.starts, inside[0].start + 1) - 1]
        return excerpt, span

    def _quoted(self, quote: str) -> list[Span]:
        wanted = "".join(_LETTER.findall(quote)).translate(_MARKS)
        matches = re.finditer(re.escape(wanted), self.letters) if wanted else ()
        return [Span(self.offsets[match.start()], self.offsets[match.end() - 1] + 1) for match in matches]

    def _sentences(self, label: Label) -> list[Span]:
        value, subject = (next(iter(alternatives(cell)), "") for cell in (label.value, label.subject))
        nearness: dict[Span, int] = {}  # 2 if the sentence names the subject, 1 if its passage or a heading does
        for passage in (excerpt.passage for excerpt in self.excerpts if names(excerpt.passage.text, value)):
            is_near = bool(subject) and names("\n".join([*passage.headings, passage.text]), subject)
            for start, end in sentences(passage.text):
                if names(text := passage.text[start:end], value):
                    span = Span(passage.span.start + start, passage.span.start + end)
                    nearness[span] = 2 if subject and names(text, subject) else int(is_near)
        return [span for span, score in nearness.items() if score == max(nearness.values())]


def _letters(excerpt: Excerpt) -> list[re.Match[str]]:
    return list(_LETTER.finditer(excerpt.passage.text))
