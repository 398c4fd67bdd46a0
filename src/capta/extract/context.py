"""The things that a text speaks of, and which of them a reader has in mind at each sentence."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from capta.claims import Span

_NEW_FOR = 3  # sentences
_MEMORY = 12  # referents; older ones are too far back for a pronoun or a short name
_NAMING = re.compile(r"\b(?:as|called|named|or) (?:the )?['\"]?$")
_SETTING = re.compile(r"(?:\b(?:in|at|within|by|of|from) (?:the )?|[A-Z]\w+, )$")
_PRESENTING = re.compile(r"\b(?:is|was|stands|stood|lies|rises|sits) (?:the )?$")  # "To the north stands ..."


@dataclass(frozen=True)
class Referent:
    name: str | None  # None for a thing that the text does not name
    kind: str | None = None
    nouns: frozenset[str] = frozenset()
    whole: "Referent | None" = None  # what it is a part of
    seems_personal: bool = False  # for a name of unknown kind

    @property
    def is_obscure(self) -> bool:
        return bool(self.name) and not self.kind and not self.seems_personal


@dataclass(frozen=True)
class Reference:
    span: Span
    referent: Referent
    how: str  # name, pronoun, noun or part
    nouns: frozenset[str] = frozenset()
    leads: bool = False  # it seems to be the sentence's grammatical subject


class Newcomer(NamedTuple):
    """Something other than the topic that was named lately, and that the text may have turned to."""

    referent: Referent
    led: bool
    setting: bool  # it was named as a place or an agent, not for its own sake
    age: int = 0  # in sentences


@dataclass(frozen=True)
class Context:
    """What a sentence inherits from the text before it."""

    topic: Referent | None = None
    titled: bool = False  # a heading names the topic
    doubtful: bool = False  # the headings leave open whether this is still about the topic
    opening: bool = True  # this is the first sentence on the topic
    recent: tuple[Referent, ...] = ()  # the subjects of the sentences before, latest first
    newcomers: tuple[Newcomer, ...] = ()

    def turn_to(self, referent: Referent | None) -> "Context":
        if not referent:
            return self
        return replace(self, recent=(referent, *(other for other in self.recent if other != referent))[:_MEMORY])

    def after(self, text: str, references: list[Reference]) -> "Context":
        lead = next((one for one in references if one.leads), None)
        back = lead and lead.how == "name" and lead.referent == self.topic
        named = [
            Newcomer(
                one.referent,
                led=one.leads or bool(_PRESENTING.search(text, 0, one.span.start)),
                setting=bool(_SETTING.search(text, 0, one.span.start)),
            )
            for one in references
            if one.how == "name" and not _NAMING.search(text, 0, one.span.start)
        ]
        older = [one._replace(age=one.age + 1) for one in self.newcomers if one.age < _NEW_FOR and not back]
        newcomers = [one for one in named if one.referent != self.topic and (one.referent.kind or not one.setting)]
        turned = self.turn_to(lead.referent if lead and not lead.referent.is_obscure else None)
        return replace(turned, opening=False, newcomers=(*newcomers, *older))

    @property
    def named(self) -> list[Referent]:
        return [referent for referent in (*self.recent, self.topic) if referent and referent.name]
