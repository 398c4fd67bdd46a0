"""Decides whether a heading names a thing ("Stonehenge"), points to one ("The west door") or does neither."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace

from capta.claims import Span
from capta.errors import InputError
from capta.extract.context import Context, Referent
from capta.extract.sentence import Sentence, sentence_of
from capta.extract.subjects import SubjectFinder
from capta.models import Engine
from capta.text.folding import words
from capta.text.grammar import PARTICLES, PRONOUNS, TEXT_WORDS
from capta.text.lexicon import is_common
from capta.text.phrases import Phrases

_TRIMMINGS = re.compile(r"^\d[\d.]*[.)] |^\d+(?:\.\d+)* (?=[A-Z][a-z])|^The |:$")
_PLURAL = re.compile(r"(\w+)s(?:$| (?:of|in|and) )")
_LONGEST = 200  # characters; the rest of a heading is not read


def unbracketed(heading: str) -> str:
    return re.sub(r"(?<=\S) ?\([^()]*\)$", "", heading)


class HeadingReader:
    def __init__(self, subjects: SubjectFinder, engine: Engine) -> None:
        self.subjects = subjects
        self.names = subjects.names
        self.engine = engine
        patterns = self.names.profile.patterns
        cues = (cue for pattern in patterns.values() for cue in pattern.cues)
        self.themes = Phrases.of([*TEXT_WORDS, *patterns, *cues])

    def context(self, heading: str, opening: list[Sentence], above: Context, is_title: bool) -> Context:
        line = sentence_of(_TRIMMINGS.sub("", heading[:_LONGEST]))
        with suppress(InputError):
            if named := self._named(line, opening, is_title):
                return Context(named, titled=True)
        thing = self.names.describe(line.text, Span(0, len(line.text)))
        if self.subjects.parts.occur_in(line.text):
            return replace(above, doubtful=True).turn_to(Referent(None, whole=above.topic))
        if thing.nouns and not set(words(line.text)) & TEXT_WORDS:
            return replace(above, doubtful=True).turn_to(Referent(None, thing.kind, thing.nouns))
        return replace(above, doubtful=above.doubtful or not self.themes.occur_in(line.text))

    def of_entry(self, title: str, opening: list[Sentence]) -> Context:
        """Returns the context for reading a catalogue row, taking its title as the name of the thing described."""
        line = sentence_of(title[:_LONGEST])
        whole = self.names.describe(line.text, Span(0, len(line.text)))
        referent = Referent(title, whole.kind, whole.nouns)
        with suppress(InputError):
            referent = self.classified(referent, opening, titled=True)
        return Context(referent, titled=True)

    def _named(self, line: Sentence, opening: list[Sentence], is_title: bool) -> Referent | None:
        plural = _PLURAL.match(line.text)  # "Temples of Patan"
        if not opening or not re.search("[A-Za-z]", line.text) or (plural and self.names.nouns.whole(plural[1])):
            return None
        whole = self.names.describe(line.text, Span(0, len(line.text.rstrip())))
        distinctive = set(self.names.distinctive(line.text))
        lower_case = any(word in line.text.split() for word in distinctive - PARTICLES if word.isalpha())
        if distinctive & TEXT_WORDS or ":" in line.text or (lower_case and not whole.nouns):
            # "Notes on the Golden Gate"
            inside = [name for name in self.names.find(line, []) if name.nouns or name.kind]
            named = [Referent(line.wording(name.span), name.kind, name.nouns) for name in inside]
            return next((thing for thing in named if not set(words(thing.name or "")) & TEXT_WORDS), None)

        referent = Referent(line.wording(whole.span), whole.kind, whole.nouns)
        used_as_a_name = False
        for sentence in (sentence for sentence in opening if distinctive and distinctive <= set(words(sentence.text))):
            tags = self.engine.find_names(sentence.text)
            for name in self.names.find(sentence, [], tags):
                if distinctive <= set(words(sentence.text[slice(*name.span)])):
                    used_as_a_name = True
                    referent = replace(referent, seems_personal=tags.sorts(name.span).get("PER", 0) > 0.8)
                    if name.nouns and name.kind in self.subjects.subject_kinds and not referent.nouns:
                        referent = replace(referent, kind=name.kind, nouns=name.nouns)
        if is_title or used_as_a_name or (distinctive and not lower_case and self._looks_like_a_name(line, referent)):
            return self.classified(referent, opening, titled=True)
        return None

    def _looks_like_a_name(self, line: Sentence, referent: Referent) -> bool:
        if is_common(line.text.lower()):  # "Seal", "Translation"
            return False
        if referent.nouns:
            return True
        if self.themes.occur_in(line.text) or self.subjects.parts.occur_in(line.text):
            return False
        tags = self.engine.find_names(f"{line.text} is described below.")
        return sum(tags.sorts(Span(0, len(line.text))).values()) > 0.9

    def classified(self, referent: Referent, opening: list[Sentence], titled: bool) -> Referent:
        """Works out what a name such as "Stonehenge" denotes, from the `opening` sentences of the text about it.

        Returns the referent with its kind and its nouns, such as "temple". `titled` means that a heading names it."""
        if referent.nouns:
            return replace(referent, seems_personal=False)
        # The tagger takes many a shrine's name for a person's; the pronouns that follow tell which it is.
        pronouns = Counter(PRONOUNS[word] for line in opening for word in words(line.text) if word in PRONOUNS)
        personal = referent.seems_personal and (pronouns[True] > pronouns[False] or not titled)
        for sentence in [] if personal and titled else opening[:3]:
            for kind, nouns, is_predicate in self.subjects.self_descriptions(sentence.text):
                is_decisive = (titled and kind in self.subjects.subject_kinds) or (
                    is_predicate and sentence is opening[0]
                )
                if is_decisive and referent.kind in (None, kind):
                    return Referent(referent.name, kind, nouns)
        text = " ".join(sentence.text for sentence in opening[:2])
        kinds = self.subjects.kinds.items()
        options = {word: name for name, spec in kinds for word in spec.called if spec.personal or not personal}
        chosen = referent.kind
        if not chosen and options:
            prompt = f"{text}\nWhat is {sentence_of(referent.name or '').text}? Options: {', '.join(options)}."
            chosen = max(zip(self.engine.choose(prompt, list(options)), options.values(), strict=True))[1]
        fitting = (nouns for _, _, (kind, nouns) in self.names.nouns.find(text) if kind == chosen)
        return Referent(referent.name, chosen, next(fitting, frozenset()))
