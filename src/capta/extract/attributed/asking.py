"""What the models and the profile's word lists say of a sentence."""

import re
from collections.abc import Iterable
from math import exp, log
from statistics import fmean

from capta.claims import Modality, Span
from capta.extract.attributed.lines import Asked, Line
from capta.extract.attributed.speakers import Speaker, Turn, mention_spans
from capta.extract.grammar import DETERMINERS, FUNCTION_WORDS
from capta.models import Engine
from capta.profiles import Profile, Slot
from capta.text.folding import fold
from capta.text.phrases import Phrases
from capta.text.sentences import MAX_LENGTH

_LEAD = 400  # characters of an earlier sentence that go into a prompt, if the sentence itself leaves room
_NEARBY = 30  # characters over which a word's weight falls to a third
_TOKEN = re.compile(r"\w+|[^\w\s]")
_CLAUSE_BREAK = re.compile(
    r'[,;:("]|\b(?:but|although|though|while|whereas|because|since|and (?:\w+ed|it|was|is|that))\b'
)
_CONTRAST = re.compile(r";|\b(?:but|although|though|whereas|until)\b")
_ASIDE = re.compile(r"^(?: ?[\[(][^\])]*[\])]|,(?! who)[^,]*,)+")
_PREDICATE = re.compile(r",? (?:(?:who|has|have|had|also|\w+ly|later|then|first|further|still) )*")
_THAT = re.compile(r'\w+(?: \w+)?(?: that\b|[,:]? ")')
_AGENT = re.compile(r"\b(?:by|of) (?:[\w.-]+ ){0,4}$")
_NOT_A_DENIAL = re.compile(
    r"(?: the| its| their| an?)? (?:only|until|later|earlier|long|genuine|authentic)"
)  # "not a genuine letter of X"


class Asker:
    def __init__(self, profile: Profile, engine: Engine) -> None:
        assert profile.attribution
        self.profile = profile
        self.roles = profile.attribution
        self.engine = engine
        self._markers = {
            modality: Phrases({marker: reach for reach, markers in by_reach.items() for marker in markers})
            for modality, by_reach in profile.wording.modalities.items()
        }

    def ask(self, line: Line, question: str = "", more: Iterable[Span] = ()) -> Asked:
        """With no question, the one about holders, which every sentence of a debate is asked."""
        question = question or self.roles.question
        spans = [*(name.span for name in line.names), *line.dates, *line.titles, *more]
        if question == self.roles.question:
            spans += (
                span for span in mention_spans(line, self.profile) if not any(n.span.covers(span) for n in line.names)
            )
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
        lead = f"{turn.lead.text[: max(0, min(_LEAD, MAX_LENGTH - len(text)))]} " if turn.lead else ""
        return f"{lead}{text}\n\n{question.format(holder=name, value=value)}"

    def checked(self, slot: Slot, turn: Turn, holder: str | None, value: str = "") -> list[dict[str, float]]:
        """For each of a slot's checks, the score of each answer, as against their mean."""
        results = []
        for check in slot.checks:
            scores = self.engine.choose(self.prompt(turn, holder, check.prompt, value), list(check.options))
            results.append(
                {name: score - fmean(scores) for name, score in zip(check.options.values(), scores, strict=True)}
            )
        return results

    def within(self, line: Line, scope: Span) -> dict[str, float]:
        return {name: 1 for name, span in line.listed if scope.covers(span)} | {"quotes": '"' in line.words(scope)}

    def around(self, line: Line, span: Span) -> dict[str, float]:
        """The listed words on either side of a span, by their nearness, and the small words that touch it."""
        signals: dict[str, float] = {}
        for name, (start, end) in line.listed:
            side, gap = ("before", span.start - end) if start < span.start else ("after", start - span.end)
            signals[f"{name} {side}"] = max(signals.get(f"{name} {side}", 0), exp(-max(gap, 0) / _NEARBY))
        # "Supposedly" reaches over the rest of its sentence, or as far as the next "but".
        opened = max((turn.end() for turn in _CONTRAST.finditer(line.text, 0, span.start)), default=0)
        earlier = [(word.end, name) for name, word in line.listed if opened <= word.start < span.start]
        signals |= {f"{name} earlier": 1 for _, name in earlier}
        signals |= {f"{name} last": 1 for end, name in earlier if end == max(earlier)[0]}
        if len(last := [name for _, name in sorted(earlier)[-2:]]) == 2:
            signals[" then ".join(last)] = 1
        before = [word for word in _TOKEN.findall(line.text[: span.start].lower()) if word not in DETERMINERS]
        after = _TOKEN.findall(line.text[span.end :].lower())
        small = [word for word in before[-4:] if word in FUNCTION_WORDS or not word.isalnum()]
        signals[f"follows {small[-1] if small else 'a word' if before else 'nothing'}"] = 1
        if after and (after[0] in FUNCTION_WORDS or after[0] in ",.()'"):
            signals[f"precedes {after[0]}"] = 1
        signals["bracketed"] = line.text.count("(", 0, span.start) > line.text.count(")", 0, span.start)
        signals["quoted"] = line.text.count('"', 0, span.start) % 2
        # What is done by, to or of a name shows in the first words after it, past any apposition.
        rest = _ASIDE.sub("", line.text[span.end :], count=1)
        verb = _PREDICATE.match(rest)
        start = len(line.text) - len(rest) + (verb.end() if verb else 0)
        signals |= {f"{name} next": 1 for name, word in line.listed if word.start == start}
        signals["says that"] = bool(_THAT.match(line.text, start))
        agent = _AGENT.search(line.text, 0, span.start)
        signals |= {f"{name} by": 1 for name, word in line.listed if agent and 0 <= agent.start() - word.end < _NEARBY}
        signals["in a that clause"] = bool(re.search(r"\b(?:that|whether) [^;]*$", line.text[: span.start]))
        return signals

    def repute(self, speaker: Speaker) -> dict[str, float]:
        """What any of a name's mentions shows: that it is a king's, say, or a forger's."""
        if not speaker.repute:
            named = [(turn.line, turn.span) for turn in speaker.turns if turn.how == "name" and turn.span]
            signals = {"mentions": log(len(named) or 1)}
            for line, span in named:
                for name, value in self.around(line, line.listing(span)).items():
                    if name.endswith((" before", " next", " by")):
                        signals[f"ever {name}"] = max(signals.get(f"ever {name}", 0), value)
            speaker.repute = signals
        return speaker.repute

    def marked(self, line: Line, span: Span, modality: Modality) -> bool:
        """Whether an earlier word denies or hedges a value. Some reach over its clause, and others further."""
        markers, before = self._markers.get(modality), line.text[: span.start]
        return any(
            not (_CLAUSE_BREAK if reach == "clause" else _CONTRAST).search(before, end)
            and not (reach == "clause" and _NOT_A_DENIAL.match(before, end))
            for _, end, reach in (markers.find(before) if markers else [])
        )


def _whole_words(text: str, span: Span) -> Span:
    """Without a leading article or stray punctuation."""
    words = [word for word in re.finditer(r"\w+(?:['-]\w+)*", text) if Span(*word.span()).overlaps(span)]
    while len(words) > 1 and words[0][0].lower() in ("a", "an", "the", "by"):
        del words[0]
    return Span(words[0].start(), words[-1].end()) if words else Span(0, len(text))
