"""Finds the fullest name that a document gives someone: "Lorenzo Valla" for "Valla"."""

from collections import defaultdict
from collections.abc import Iterable

from capta.text.folding import words
from capta.text.grammar import FUNCTION_WORDS, PARTICLES


class FullNames:
    def __init__(self, names: Iterable[tuple[int, str]]) -> None:
        """Takes the document's names, each with its offset."""
        self._by_short_form: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for offset, name in names:
            if len(parts := _parts(name)) > 1 and name[0].isupper():
                for short in (parts[-1], _initials(parts)):
                    self._by_short_form[short][name].append(offset)

    def of(self, name: str, offset: int) -> str:
        """Returns the fullest form of a name. A surname that several share means whoever was last named in full."""
        parts = _parts(name)
        bearers = self._by_short_form.get(parts[-1], {}) if parts else {}
        fuller = [other for other in bearers if _shortens(parts, _parts(other), name.isupper())]

        def distance(other: str) -> tuple[bool, int]:
            return min((at > offset, abs(offset - at)) for at in bearers[other])

        return self.of(min(fuller, key=distance), offset) if fuller else name


def _parts(name: str) -> list[str]:
    return [word for word in words(name) if len(word) == 1 or word not in FUNCTION_WORDS | PARTICLES]


def _initials(parts: list[str]) -> str:
    return "".join(part[0] for part in parts)


def _shortens(short: list[str], full: list[str], is_in_capitals: bool) -> bool:
    """Tells whether a name is another with some parts left out or cut to an initial, or is its acronym."""
    if is_in_capitals and len(full) > 2 and short == [_initials(full)]:
        return True
    rest = iter(full)
    is_within = all(any(part in (own, own[0]) for own in rest) for part in short)
    return is_within and short[-1] == full[-1] and short != full
