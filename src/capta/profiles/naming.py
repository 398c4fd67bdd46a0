"""A name taken apart by the profile's words: "Śrī Svayambhūnātha Stūpa (Kathmandu)" is Svayambhū, a stupa."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeVar

from capta.profiles.profile import Profile
from capta.profiles.schema import Identifying
from capta.text.folding import fold, key
from capta.text.sounds import Sound, same, sound, without_ending

T = TypeVar("T")
_ASIDE = re.compile(r"\s*[(,]\s*|\)")
_LINKS = {"the", "of"}
_LONGEST = 3  # words in a noun or a title
_MOST = 12  # words; the rest of a longer name is not compared
_WITHIN = re.compile(r"(?:, |,? in (?:the )?| of (?:the )?)((?:[A-Z][\w-]*)(?: [A-Z][\w-]*)*)")


class Name(NamedTuple):
    core: Sound  # what tells it from others of its sort
    whole: Sound  # with its noun
    noun: str  # the key of its sound, or ""
    sorts: frozenset[str]  # the terms that its noun stands for
    plain: bool  # it only describes: "Stone Pillar", "the king"
    places: tuple[str, ...]  # given after a comma or in brackets


class Lexicon(Generic[T]):
    """Phrases, found by their sound."""

    def __init__(self, meanings: Iterable[tuple[str, T]]) -> None:
        self._by_key: dict[str, list[tuple[Sound, T]]] = defaultdict(list)
        for phrase, meaning in meanings:
            self._by_key[sound(phrase).key].append((sound(phrase), meaning))

    def meanings(self, name: Sound) -> list[T]:
        # The profile's own words are listed without diacritics, but are as likely to be Indic as not.
        fits = (one for one in self._by_key.get(name.key, []) if same(name, one[0]) or same(_loosely(name), one[0]))
        return [meaning for _, meaning in fits]

    def at_start(self, name: Sound) -> int:
        """How many words of the name's beginning are a phrase."""
        sizes = range(min(_LONGEST, len(name.words)), 0, -1)
        return next((size for size in sizes if self.meanings(name._replace(words=name.words[:size]))), 0)

    def at_end(self, name: Sound) -> int:
        sizes = range(min(_LONGEST, len(name.words)), 0, -1)
        return next((size for size in sizes if self.meanings(name._replace(words=name.words[-size:]))), 0)


class Namer:
    """For the names of one kind of entity and its narrower kinds."""

    def __init__(self, profile: Profile, kind: str) -> None:
        self.profile, self.kind = profile, kind
        self.rules = profile.identity.kinds.get(kind, Identifying())
        kinds = [one for name, one in profile.kinds.items() if profile.root(name) == kind]
        self.is_personal = any(one.offices or one.titles for one in kinds)
        nouns = [pair for one in kinds if one.nouns for pair in self._wordings(one.nouns)]
        nouns += ((word, label) for label, own in self.rules.nouns.items() for word in own)
        self.nouns = Lexicon(nouns)
        self._before = Lexicon(
            (word, word) for word in ("the", *self.rules.before, *(t for k in kinds for t in k.titles))
        )
        self._after = Lexicon((word, word) for word in self.rules.after)
        self._known = Lexicon(
            (word, profile.term(one.known, label).iri)
            for one in kinds
            if one.known
            for word, label in self._wordings(one.known)
        )
        qualities = [word for name in self.rules.qualities for word, _ in self._wordings(name)]
        self._qualities = Lexicon((word, word) for word in (*qualities, *(name.split()[0] for name in profile.periods)))
        self._patrons = Lexicon((word, word) for name in self.rules.named_for for word, _ in self._wordings(name))
        self.parsed = lru_cache(maxsize=1 << 16)(self._parsed)

    def known(self, wording: str) -> str | None:
        """The IRI of the well-known individual, in whatever spelling."""
        name = self.parsed(wording)
        return None if name.places else next(iter(self._known.meanings(name.whole)), None)

    def is_usual(self, name: Name) -> bool:
        """As in "Gaṇeśa Mandira", of which any town may have several."""
        sorts = {sort for own in self.rules.named_for.values() for sort in own}
        return bool(sorts & name.sorts and self._patrons.meanings(name.core))

    def untitled(self, wording: str) -> str:
        """Pius II for Pope Pius II, in its own spelling."""
        words = wording.split()
        while 0 < (size := self._before.at_start(sound(" ".join(words)))) < len(words):
            del words[:size]
        return " ".join(words)

    def _parsed(self, wording: str) -> Name:
        main, *asides = _ASIDE.split(wording.strip(" ("))
        name = sound(main)
        name = name._replace(words=name.words[:_MOST])
        while (size := self._before.at_start(name)) and (size < len(name.words) or self.is_personal):
            name = name._replace(words=name.words[size:])
        while 0 < (size := self._after.at_end(name)) < len(name.words):
            name = name._replace(words=name.words[:-size])
        core, noun = self._without_noun(name)
        for ending in self.rules.endings:
            core = without_ending(core, sound(ending))
        singles = [core._replace(words=(word,)) for word in core.words]
        plain = all(self.nouns.meanings(word) or self._qualities.meanings(word) for word in singles)
        sorts = frozenset(self.nouns.meanings(noun))
        whole = core._replace(words=core.words + noun.words)
        return Name(core if core.key else whole, whole, noun.key, sorts, plain, tuple(filter(key, asides)))

    def _without_noun(self, name: Sound) -> tuple[Sound, Sound]:
        """As in "Kṛṣṇa Mandira" and "Temple of Kṛṣṇa"."""
        words = name.words
        if len(words) > 1 and words[-1].isdecimal():  # Phalcā 2
            rest, noun_alone = self._without_noun(name._replace(words=words[:-1]))
            return rest._replace(words=rest.words + words[-1:]), noun_alone
        if (size := self.nouns.at_start(name)) and words[size : size + 1] == ("of",):
            core, noun = tuple(word for word in words[size:] if word not in _LINKS | {"Te"}), words[:size]
        else:
            size = self.nouns.at_end(name)
            core, noun = words[: len(words) - size], words[len(words) - size :]
        return name._replace(words=core), name._replace(words=noun)

    def _wordings(self, vocabulary: str) -> Iterator[tuple[str, str]]:
        for label, wordings in self.profile.vocabularies[vocabulary].terms.items():
            yield from ((word, label) for word in (label, *wordings))


class Namers:
    """A profile's, by kind."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self._of_root = cache(lambda kind: Namer(profile, kind))
        wide = profile.vocabularies[profile.identity.lands].terms if profile.identity.lands else {}
        self._lands = Lexicon((word, (label, key(word))) for label, own in wide.items() for word in own or [label])

    def __getitem__(self, kind: str | None) -> Namer:
        return self._of_root(self.profile.root(kind) if kind in self.profile.kinds and kind else "")

    @property
    def places(self) -> Namer:
        return self[self.profile.identity.place]

    def land(self, place: str) -> tuple[str, str] | None:
        """The sort and name of a place that is too wide to identify anything, such as ("country", "nepal")."""
        return next(iter(self._lands.meanings(self.places.parsed(place).whole)), None)

    def is_small(self, place: str) -> bool:
        """A square or a quarter, rather than a town."""
        return not self.places.parsed(place).sorts.isdisjoint(self.profile.identity.small)

    def is_a_building(self, place: str) -> bool:
        things = (self[kind] for kind, rules in self.profile.identity.kinds.items() if rules.places)
        return any(thing.nouns.at_end(self.places.parsed(place).whole) for thing in things)

    def is_same_place(self, one: str, other: str) -> bool:
        """For telling where something is, a town and its district are one."""
        known = self.places.known(one)
        if known and known == self.places.known(other):
            return True
        ours, theirs = self.places.parsed(one), self.places.parsed(other)
        return same(ours.core, theirs.core) and (ours.sorts == theirs.sorts or not ours.sorts or not theirs.sorts)

    def is_named_within(self, one: str, other: str) -> bool:
        """As Patan Durbar Square is in Patan."""
        ours, theirs = self.places.parsed(one).whole, self.places.parsed(other).core
        size = len(theirs.words)
        parts = (ours._replace(words=ours.words[at : at + size]) for at in range(len(ours.words) - size + 1))
        return any(same(part, theirs) for part in parts)


def places_after(name: str, text: str) -> list[str]:
    """Patan and Nepal, for Svatha in "at Svatha in Patan, Nepal"; nothing in "Svatha, Patan and Kirtipur"."""
    folded, places = fold(text), list[str]()
    at = folded.text.find(plain := fold(name).text)
    end = at + len(plain)
    while at >= 0 and (found := _WITHIN.match(folded.text, end)):
        places.append(text[slice(*folded.original(*found.span(1)))])
        end = found.end()
    return [] if re.match(r",? (?:and|or) [A-Z]", folded.text[end:]) else places


def _loosely(name: Sound) -> Sound:
    return Sound(tuple(word.replace("A", "a") for word in name.words), exact=False)
