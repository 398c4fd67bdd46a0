"""Defines the units of work that an extractor hands to the code that runs it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol, TypeVar

from capta.claims import Claim, Document, Passage
from capta.errors import InputError
from capta.profiles import Profile
from capta.text.languages import Language

T = TypeVar("T")
R = TypeVar("R")


class Result(NamedTuple):
    claims: list[Claim]
    reason: str | None = None  # why reading the passage gave less than was hoped for, or why it failed
    failed: bool = False


class Task(NamedTuple):
    passage: Passage
    read: Callable[[], Result]
    with_passage: int | None = None  # the first of the passages that share their work, and so belong in one batch

    def result(self) -> Result:
        try:
            return self.read()
        except InputError as error:
            return Result([], str(error), failed=True)


class Batch(NamedTuple):
    """Holds the numbers of the passages that are read together, and the function that reads them."""

    passages: list[int]
    read: Callable[[], dict[int, Result]]

    @staticmethod
    def of(*tasks: Task) -> "Batch":
        numbers = [task.passage.number for task in tasks]
        return Batch(numbers, lambda: {task.passage.number: task.result() for task in tasks})


class Spread(Protocol):
    def __call__(self, work: Callable[[T], R], parts: Sequence[T], share: float) -> list[R]:
        """Applies `work` to each part, perhaps in threads, and advances the progress bar by `share` (0 to 1) in all."""
        ...


class Extractor(Protocol):
    name: str
    languages: tuple[Language, ...]

    @property
    def load(self) -> Callable[[], None]: ...

    def tasks(self, document: Document, source: str, reading: str, spread: Spread) -> Iterator[Task]: ...


def one_by_one(work: Callable[[T], R], parts: Sequence[T], share: float) -> list[R]:
    return [work(part) for part in parts]


def extractor_name(profile: Profile, engine: str, prompt: int) -> str:
    return f"{engine}, {profile.name} {profile.version} ({profile.fingerprint}), prompt {prompt}"
