"""Finds a name in a text, and tells what kind of thing it shows itself to be."""

import re

from capta.claims import Span
from capta.profiles import Profile
from capta.text.phrases import Phrases


def unbracketed(name: str) -> str:
    """Returns a heading or a title without the brackets at its end, as in "Krishna Mandir (Patan)"."""
    return re.sub(r"(?<=\S) ?\([^()]*\)$", "", name)


def occurrences(wording: str, text: str, whole_words: bool = False) -> list[Span]:
    """Finds a wording in a text, whatever its spaces. As `whole_words`, it is found in any case."""
    pattern = r"\s*".join(map(re.escape, wording.split()))
    if whole_words:  # Devanagari words take endings
        pattern = rf"(?i)(?<!\w){pattern}(?![^\W\u0900-\u0963])"
    return [Span(*match.span()) for match in re.finditer(pattern, text)] if wording.strip() else []


class NameFinder:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.titles = Phrases({title: name for name, kind in profile.kinds.items() for title in kind.titles})
        nouns = {name: profile.vocabularies[kind.nouns].terms for name, kind in profile.kinds.items() if kind.nouns}
        self.nouns = Phrases(
            {word: kind for kind, terms in nouns.items() for label, words in terms.items() for word in (label, *words)}
        )

    def kind_of(self, name: str) -> str | None:
        """Returns a name's kind, if the profile lists the name or its noun."""
        if known := next((kind for kind in self.profile.kinds if self.profile.known(kind, name)), None):
            return known
        # The head is the last noun before any "of": Patan Durbar Square is a square, the Church of the Valley a church.
        kinds = [kind for _, _, kind in self.nouns.find(name.split(" of ")[0])]
        return kinds[-1] if kinds else None
