"""How a thing is said. The profile lists the markers; this decides how far each one reaches."""

import re

from capta.claims import Modality, Span
from capta.profiles.schema import Reach, Wording
from capta.text.phrases import Phrases

_CONTRAST = r";|\b(?:but|although|though|while|whereas|however)\b"
_CLAUSE_BREAK = re.compile(rf"[,(:]|{_CONTRAST}|\band (?:it|the|was|is|has|had|were|its)\b")
_FRAME_BREAK = re.compile(_CONTRAST)
_CONCESSION = re.compile(r"(?i)\b(?:although|though|while|whereas|which|who)\b[^,]*$")
_PAST = re.compile(r"\b(?:\w+ed|was|were|had|\w*built|made|came|gave|took|set|put|dug|cast|laid|began|fell|brought)\b")
_PRESENT = re.compile(r"\b(?:is|are|has|stands|lies)\b")
_NEGATION = re.compile(
    r"(?i)n't\b|(?<=\bcan)not\b|\b(?:not|no|never|neither) (?!only|until|later|earlier|far|long|doubt)"
)


class ModalityFinder:
    def __init__(self, wording: Wording) -> None:
        self.markers: dict[Modality, Phrases[Reach]] = {
            modality: Phrases({marker: reach for reach, markers in by_reach.items() for marker in markers})
            for modality, by_reach in wording.modalities.items()
        }
        self.resumes = Phrases.of(wording.resumes)

    def of(self, text: str, value: Span, story: Modality | None) -> list[Modality]:
        """Every modality that reaches a value, in the profile's order of precedence."""
        return [
            modality
            for modality, markers in self.markers.items()
            if modality == story
            or (modality == "reported" and "?" in text)
            or any(_reaches(text, Span(start, end), reach, value) for start, end, reach in markers.find(text))
        ]

    def story_begun(self, text: str) -> Modality | None:
        for modality, markers in self.markers.items():
            if any(reach == "story" and not _FRAME_BREAK.search(text, end) for _, end, reach in markers.find(text)):
                return modality
        return None


def is_narrative(text: str, has_date: bool) -> bool:
    """Whether a sentence could go on with a tale, which is told in the past tense and without calendar dates."""
    return not has_date and bool(_PAST.search(text)) and not _PRESENT.search(text)


def affirmed(text: str) -> str:
    return _NEGATION.sub("", text)


def _reaches(text: str, marker: Span, reach: Reach, value: Span) -> bool:
    gap = text[min(marker.end, value.end) : max(marker.start, value.start)]
    set_apart = text[: marker.end].endswith(("ly", "haps")) and text.startswith((",", ".", ")"), marker.end)
    if reach == "clause" and not set_apart:  # "Probably, ..." reaches the whole sentence
        return not _CLAUSE_BREAK.search(gap)
    if _FRAME_BREAK.search(gap):
        return False
    if marker.start < value.start:
        # "Although it is said to be older, it was built in 1637": the frame closes with its clause.
        return not (_CONCESSION.search(text, 0, marker.start) and "," in gap)
    trails = text[: marker.start].endswith((", ", "(")) and not re.search(r"[,)].*\w", text[marker.end :])
    return not _CLAUSE_BREAK.search(gap) or (reach != "onward" and trails)
