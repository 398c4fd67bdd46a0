"""What the models say of a sentence."""

import re
from collections.abc import Iterable
from statistics import fmean

from capta.claims import Span
from capta.extract.attributed.features import Markers
from capta.extract.attributed.sentences import Asked, Line
from capta.extract.attributed.speakers import Turn, mention_spans
from capta.models import Engine
from capta.profiles import Profile, Slot
from capta.text.folding import fold
from capta.text.phrases import Phrases
from capta.text.sentences import MAX_LENGTH

_LEAD = 400  # characters of an earlier sentence that go into a prompt, if the sentence itself leaves room


class Asker:
    def __init__(self, profile: Profile, engine: Engine) -> None:
        assert profile.attribution
        self.profile = profile
        self.roles = profile.attribution
        self.engine = engine
        self.markers = Markers(profile)
        self.debate = Phrases.of(self.roles.debate)
        self.introductions: dict[str, str] = {}  # who each holder of the document in hand is, by name

    def ask(self, line: Line, question: str = "", more: Iterable[Span] = ()) -> Asked:
        """With no question, the one about holders, which every sentence of a debate is asked."""
        question = question or self.roles.question
        spans = [*(name.span for name in line.names), *line.dates, *line.titles, *more]
        if question == self.roles.question:
            spans += mention_spans(line, self.profile)
        spans += map(line.listing, list(spans))
        asked = line.asked.get(question)
        if not asked or not all(span in asked.spans for span in spans):
            answer = self.engine.answer(question, line.text)
            phrase = _whole_words(line.text, answer.phrase)
            scores = {
                span: {"answer": answer.score(span) / 5, "share": answer.share(span), "answerable": answer.best / 5}
                for span in (*spans, phrase)
            }
            kept = {span: (signals, answer.vector(span)) for span, signals in scores.items()}
            asked = line.asked[question] = Asked(kept, phrase, answer.vector(line.whole))
        return asked

    def prompt(self, turn: Turn, holder: str | None, question: str, value: str = "") -> str:
        name = fold(holder).text if holder else "the text"
        text = turn.line.words(turn.scope)
        if turn.span and not turn.scope.covers(turn.span):
            text = f"{name} {text}"
        room = max(0, min(_LEAD, MAX_LENGTH - len(text)))
        who = f"{name}: {fold(self.introductions[holder]).text}. "[:room] if holder in self.introductions else ""
        lead = f"{turn.lead.text[: room - len(who)]} " if turn.lead else ""
        return f"{who}{lead}{text}\n\n{question.format(holder=name, value=value)}"

    def checked(self, slot: Slot, turn: Turn, holder: str | None, value: str = "") -> list[dict[str, float]]:
        """For each of a slot's checks, the score of each answer, as against their mean."""
        results = []
        for check in slot.checks:
            scores = self.engine.choose(self.prompt(turn, holder, check.prompt, value), list(check.options))
            results.append(
                {name: score - fmean(scores) for name, score in zip(check.options.values(), scores, strict=True)}
            )
        return results


def _whole_words(text: str, span: Span) -> Span:
    """Without a leading article or stray punctuation."""
    words = [word for word in re.finditer(r"\w+(?:['-]\w+)*", text) if Span(*word.span()).overlaps(span)]
    while len(words) > 1 and words[0][0].lower() in ("a", "an", "the", "by"):
        del words[0]
    return Span(words[0].start(), words[-1].end()) if words else Span(0, len(text))
