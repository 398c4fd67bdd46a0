"""What the words around a name or a value show, by the profile's lists."""

import re
from math import exp, log

from capta.claims import Modality, Span
from capta.extract.attributed.sentences import Line
from capta.extract.attributed.speakers import Speaker
from capta.profiles import Profile
from capta.text.grammar import DETERMINERS, FUNCTION_WORDS
from capta.text.phrases import Phrases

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
# "Not a genuine letter of 1150" does not deny the date.
_NOT_A_DENIAL = re.compile(r"(?: the| its| their| an?)? (?:only|until|later|earlier|long|genuine|authentic)")


def within(line: Line, scope: Span) -> dict[str, float]:
    return {name: 1 for name, span in line.listed if scope.covers(span)} | {"quotes": '"' in line.words(scope)}


def around(line: Line, span: Span) -> dict[str, float]:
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
    signals["in a that clause"] = bool(re.search(r"\b(?:that|whether) [^;]*$", line.text[: span.start]))
    return signals | _role(line, span)


def _role(line: Line, span: Span) -> dict[str, float]:
    """What a name does shows in the first word after it, past any apposition; or in a passive before it."""
    signals: dict[str, float] = {}
    rest = _ASIDE.sub("", line.text[span.end :], count=1)
    verb = _PREDICATE.match(rest)
    start = len(line.text) - len(rest) + (verb.end() if verb else 0)
    signals |= {f"{name} next": 1 for name, word in line.listed if word.start == start}
    signals["says that"] = bool(_THAT.match(line.text, start))
    agent = _AGENT.search(line.text, 0, span.start)
    signals |= {f"{name} by": 1 for name, word in line.listed if agent and 0 <= agent.start() - word.end < _NEARBY}
    return signals


def repute(speaker: Speaker) -> dict[str, float]:
    """What any of a name's mentions shows: that it is a king's, say, or a forger's."""
    if not speaker.repute:
        named = [(turn.line, turn.span) for turn in speaker.turns if turn.how == "name" and turn.span]
        signals = {"mentions": log(len(named) or 1)}
        for line, span in named:
            for name, value in around(line, line.listing(span)).items():
                if name.endswith((" before", " next", " by")):
                    signals[f"ever {name}"] = max(signals.get(f"ever {name}", 0), value)
        speaker.repute = signals
    return speaker.repute


class Markers:
    def __init__(self, profile: Profile) -> None:
        self._markers = {
            modality: Phrases({marker: reach for reach, markers in by_reach.items() for marker in markers})
            for modality, by_reach in profile.wording.modalities.items()
        }

    def marked(self, line: Line, span: Span, modality: Modality) -> bool:
        """Whether an earlier word denies or hedges a value. Some reach over its clause, and others further."""
        markers, before = self._markers.get(modality), line.text[: span.start]
        return any(
            not (_CLAUSE_BREAK if reach == "clause" else _CONTRAST).search(before, end)
            and not (reach == "clause" and _NOT_A_DENIAL.match(before, end))
            for _, end, reach in (markers.find(before) if markers else [])
        )
