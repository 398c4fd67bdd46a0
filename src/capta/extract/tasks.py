"""Defines the units of work that an extractor hands to the code that runs it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol, TypeVar

from capta.claims import Claim, Document, Mention, Passage
from capta.errors import InputError
from capta.profiles import Profile

T = TypeVar("T")
R = TypeVar("R")
Introduce = Callable[[Mention, str, str], str | None]  # says who a holder in this source and profile is


class Task(NamedTuple):
    passage: Passage
    read: Callable[[], list[Claim]]
    shortfall: str | None  # why reading the passage may give less than was hoped for


class Result(NamedTuple):
    claims: list[Claim]
    reason: str | None  # a task's shortfall, or why it failed
    failed: bool = False


class Batch(NamedTuple):
    """Holds the numbers of the passages that are read together, and the function that reads them."""

    passages: list[int]
    read: Callable[[], dict[int, Result]]

    @staticmethod
    def of(task: Task) -> "Batch":
        def read() -> dict[int, Result]:
            try:
                return {task.passage.number: Result(task.read(), task.shortfall)}
            except InputError as error:
                return {task.passage.number: Result([], str(error), failed=True)}

        return Batch([task.passage.number], read)


class Spread(Protocol):
    def __call__(self, work: Callable[[T], R], parts: Sequence[T], share: float) -> list[R]:
        """Applies `work` to each part, perhaps in threads, and advances the progress bar by `share` (0 to 1) in all."""
        ...


class Extractor(Protocol):
    name: str

    def tasks(self, document: Document, source: str, reading: str, spread: Spread) -> Iterator[Task]: ...


def one_by_one(work: Callable[[T], R], parts: Sequence[T], share: float) -> list[R]:
    return [work(part) for part in parts]


def extractor_name(profile: Profile, engine: str, prompt: int) -> str:
    return f"{engine}, {profile.name} {profile.version} ({profile.fingerprint}), prompt {prompt}"
