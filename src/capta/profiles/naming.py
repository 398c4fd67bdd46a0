"""Parses names with a profile's word lists: "Śrī Svayambhūnātha Stūpa (Kathmandu)" is a stupa called Svayambhū."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeVar

from capta.profiles.profile import Profile
from capta.profiles.schema import Identifying
from capta.text.folding import fold, key
from capta.text.lexicon import is_common
from capta.text.sounds import Sound, same, sound, without_ending

T = TypeVar("T")
_ASIDE = re.compile(r"\s*[(,]\s*|\)")
_INVERTED = re.compile(r"([^,()]+), ((?:(?:[^\W\d_a-z][\w.'-]*|de|van|von|der) ?){1,4})(\(.*|,.*)?")
_JUNIOR = re.compile(r"(?i)[,(]\s*((?:the )?(?:elder|younger)|[js]n?r|junior|senior)\b\.?\)?")
_MAX_PHRASE_WORDS = 3  # in a noun or a title
_MAX_NAME_WORDS = 12  # the rest of a longer name is not compared
_WITHIN = re.compile(r"(?:, |,? in (?:the )?| of (?:the )?)((?:[A-Z][\w-]*)(?: [A-Z][\w-]*)*)")


class ParsedName(NamedTuple):
    core: Sound  # the distinctive part: "Kṛṣṇa" in "Kṛṣṇa Mandira"
    whole: Sound  # the core with its noun
    noun: str  # the sound key of the noun that says what it is, such as "Mandira"; or ""
    sorts: frozenset[str]  # the terms that its noun stands for
    plain: bool  # it only describes: "Stone Pillar", "the king"
    asides: tuple[str, ...]  # given after a comma or in brackets
    titles: frozenset[str]
    noun_first: bool  # "Charter of Henry II"


class Lexicon(Generic[T]):
    """Looks up the meanings of phrases by their sound, so that spelling does not matter."""

    def __init__(self, meanings: Iterable[tuple[str, T]]) -> None:
        self._by_key: dict[str, list[tuple[Sound, T]]] = defaultdict(list)
        for phrase, meaning in meanings:
            self._by_key[sound(phrase).key].append((sound(phrase), meaning))

    def meanings(self, name: Sound) -> list[T]:
        return [meaning for phrase, meaning in self._by_key.get(name.key, []) if _fits(name, phrase)]

    def at_start(self, name: Sound) -> int:
        """Returns the length in words of the longest known phrase that the name begins with, or 0."""
        sizes = range(min(_MAX_PHRASE_WORDS, len(name.words)), 0, -1)
        return next((size for size in sizes if self.meanings(name.part(0, size))), 0)

    def at_end(self, name: Sound) -> int:
        sizes = range(min(_MAX_PHRASE_WORDS, len(name.words)), 0, -1)
        return next((size for size in sizes if self.meanings(name.part(-size))), 0)


class Namer:
    """Parses the names of one kind of entity and of its narrower kinds."""

    def __init__(self, profile: Profile, kind: str) -> None:
        self.profile, self.kind = profile, kind
        self.rules = profile.identity.kinds.get(kind, Identifying())
        subkinds = [subkind for name, subkind in profile.kinds.items() if profile.root(name) == kind]
        self.is_personal = any(subkind.offices or subkind.titles for subkind in subkinds)
        nouns = [pair for subkind in subkinds if subkind.nouns for pair in self._wordings(subkind.nouns)]
        nouns += ((word, label) for label, wordings in self.rules.nouns.items() for word in wordings)
        self.nouns = Lexicon(nouns)
        titles = [title for subkind in subkinds for title in subkind.titles]
        self._before = Lexicon((word, word) for word in ("the", *self.rules.before, *titles))
        self._after = Lexicon((word, word) for word in self.rules.after)
        self._known = Lexicon(
            (word, profile.term(subkind.known, label).iri)
            for subkind in subkinds
            if subkind.known
            for word, label in self._wordings(subkind.known)
        )
        qualities = [word for name in self.rules.qualities for word, _ in self._wordings(name)]
        self._qualities = Lexicon((word, word) for word in (*qualities, *(name.split()[0] for name in profile.periods)))
        self._vague = Lexicon((word, word) for word in self.rules.vague)
        self._patrons = Lexicon((word, word) for name in self.rules.named_for for word, _ in self._wordings(name))
        self.parsed = lru_cache(maxsize=1 << 16)(self._parsed)

    def known(self, wording: str) -> str | None:
        """Returns the IRI of a thing that the profile lists by name, such as a deity, in any spelling; else None."""
        name = self.parsed(wording)
        return None if name.asides else next(iter(self._known.meanings(name.whole)), None)

    def is_usual(self, name: ParsedName) -> bool:
        """Tells whether a name is a stock name, such as "Gaṇeśa Mandira", of which any town may have several."""
        sorts = {sort for nouns in self.rules.named_for.values() for sort in nouns}
        return bool(sorts & name.sorts and self._patrons.meanings(name.core))

    def untitled(self, wording: str) -> str:
        """Returns a name without its leading titles, in the spelling given: "Pius II" for "Pope Pius II"."""
        words = self.in_order(wording).split()
        while 0 < (size := self._before.at_start(sound(" ".join(words)))) < len(words):
            del words[:size]
        return " ".join(words)

    def in_order(self, wording: str) -> str:
        """Turns "Wren, Christopher" into "Christopher Wren", but leaves "Frederick III, Holy Roman Emperor" alone."""
        if not self.is_personal:
            return wording
        wording = _JUNIOR.sub(r" \1", wording)
        inverted = _INVERTED.fullmatch(wording)
        if not inverted:
            return wording
        surname, forenames, rest = inverted.groups("")
        if self.nouns.at_end(sound(surname)) or " of " in surname or self._before.at_end(sound(forenames)):
            return wording
        return f"{forenames.strip()} {surname}{rest}"

    def _parsed(self, wording: str) -> ParsedName:
        main, *asides = _ASIDE.split(self.in_order(wording).strip(" ("))
        name, titles = sound(main).part(0, _MAX_NAME_WORDS), set[str]()
        while (size := self._before.at_start(name)) and (size < len(name.words) or self.is_personal):
            titles.update(self._before.meanings(name.part(0, size)))
            name = name.part(size)
        # "Patan city" is Patan, but Mexico City is not Mexico.
        if 0 < (size := self._after.at_end(name)) < len(name.words) and not main.split()[-1][0].isupper():
            name = name.part(0, -size)
        core, noun, noun_first = self._without_noun(name)
        for ending in self.rules.endings:
            core = without_ending(core, sound(ending))
        singles = [core.part(at, at + 1) for at, word in enumerate(core.words) if not word.isdecimal()]
        descriptive = self.nouns, self._qualities, self._vague
        plain = all(any(lexicon.meanings(word) for lexicon in descriptive) for word in singles)
        plain |= self.is_personal and (main.islower() or bool(self._vague.at_end(name)))  # "British School"
        sorts, whole = frozenset(self.nouns.meanings(noun)), core.then(noun)
        return ParsedName(
            core if core.key else whole,
            whole,
            noun.key,
            sorts,
            plain,
            tuple(filter(key, asides)),
            frozenset(titles - {"the"}),
            noun_first,
        )

    def _without_noun(self, name: Sound) -> tuple[Sound, Sound, bool]:
        """Splits "Temple of Kṛṣṇa" or "Kṛṣṇa Temple" into "Kṛṣṇa", "Temple" and whether the noun came first."""
        length = len(name.words)
        if length > 1 and name.words[-1].isdecimal():  # Phalcā 2
            core, noun, noun_first = self._without_noun(name.part(0, -1))
            return core.then(name.part(-1)), noun, noun_first
        if (size := self.nouns.at_start(name)) and name.letters[size : size + 1] == ("of",):
            link_size = 2 if name.letters[size + 1 : size + 2] == ("the",) else 1
            return name.part(size + link_size), name.part(0, size), True
        size = self.nouns.at_end(name)
        return name.part(0, length - size), name.part(length - size), False

    def _wordings(self, vocabulary: str) -> Iterator[tuple[str, str]]:
        for label, wordings in self.profile.vocabularies[vocabulary].terms.items():
            yield from ((word, label) for word in (label, *wordings))


class Namers:
    """Gives a name parser for each kind of entity, as `namers["Place"]`, and compares the names of places."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self._of_root = cache(lambda kind: Namer(profile, kind))
        wide = profile.vocabularies[profile.identity.lands].terms if profile.identity.lands else {}
        self._lands = Lexicon((word, (label, key(word))) for label, words in wide.items() for word in words or [label])

    def __getitem__(self, kind: str | None) -> Namer:
        return self._of_root(self.profile.root(kind) if kind in self.profile.kinds and kind else "")

    @property
    def places(self) -> Namer:
        return self[self.profile.identity.place]

    def land(self, place: str) -> tuple[str, str] | None:
        """Returns a pair such as ("country", "nepal") for a country or a similarly wide region, and otherwise None."""
        return next(iter(self._lands.meanings(self.places.parsed(place).whole)), None)

    def is_small(self, place: str) -> bool:
        """Tells whether a place is smaller than a town, such as a square or a quarter."""
        return not self.places.parsed(place).sorts.isdisjoint(self.profile.identity.small)

    def is_a_building(self, place: str) -> bool:
        """Tells whether a place's name is that of a building, or of a square or quarter named for one."""
        things = (self[kind] for kind, rules in self.profile.identity.kinds.items() if rules.places)
        name = self.places.parsed(place)
        return any(thing.nouns.at_end(name.whole) or thing.nouns.meanings(name.core) for thing in things)

    def place_type(self, place: str) -> str:
        """Returns the type of a place from its name: "country" for Nepal, "building" for Ram Temple, "" if unknown."""
        if land := self.land(place):
            return land[0]
        return "building" if self.is_a_building(place) else " ".join(sorted(self.places.parsed(place).sorts))

    def is_same_place(self, first: str, second: str) -> bool:
        """Tells whether two names denote the same place. "Lalitpur" also matches "Lalitpur District"."""
        known = self.places.known(first)
        if known and known == self.places.known(second):
            return True
        ours, theirs = self.places.parsed(first), self.places.parsed(second)
        return same(ours.core, theirs.core) and (ours.sorts == theirs.sorts or not ours.sorts or not theirs.sorts)

    def is_named_within(self, place: str, wider: str) -> bool:
        """Tells whether a place's name contains that of a wider place, as "Patan Durbar Square" contains "Patan"."""
        ours, theirs = self.places.parsed(place).whole, self.places.parsed(wider).core
        size = len(theirs.words)
        parts = (ours.part(at, at + size) for at in range(len(ours.words) - size + 1))
        return any(same(part, theirs) for part in parts)


def places_after(name: str, text: str) -> list[str]:
    """Returns the places that follow a name in a text: Patan and Nepal for "at Svatha in Patan, Nepal"."""
    folded, places = fold(text), list[str]()
    at = folded.text.find(plain := fold(name).text)
    end = at + len(plain)
    while at >= 0 and (match := _WITHIN.match(folded.text, end)):
        places.append(text[slice(*folded.original(*match.span(1)))])
        end = match.end()
    return [] if re.match(r",? (?:and|or) [A-Z]", folded.text[end:]) else places  # not "Svatha, Patan and Kirtipur"


def _fits(name: Sound, phrase: Sound) -> bool:
    if all(map(is_common, phrase.letters)) and not name.exact:
        return name.letters == phrase.letters  # Paris is no parish
    # The profile lists its words without diacritics, so the length of a vowel does not count.
    loose = Sound(tuple(word.replace("A", "a") for word in name.words), name.letters, exact=False)
    return same(name, phrase) or same(loose, phrase)
