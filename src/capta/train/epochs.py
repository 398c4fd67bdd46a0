"""Prepares one pass over the examples. Each pass cuts them differently, and varies their headings as real files do."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tokenizers import Tokenizer

from capta.claims import Span
from capta.errors import InputError
from capta.extract.trained.asking import QUESTIONS
from capta.extract.trained.windows import OPENING, SIZE, runs
from capta.models.reader import Window, encoded
from capta.models.reader.inputs import MAX_HEADINGS
from capta.profiles.reader import ReaderInfo
from capta.train.examples import Example
from capta.train.targets import Targets, targets_of

_TOKENS = 520  # in a batch, with its padding
_MASKED = 0.05  # the share of tokens that are hidden, so that the reader cannot learn the examples by heart
_UNASKED = 0.15  # the share of the questions with an answer that get no preference over the others


def batches(examples: Sequence[Example], info: ReaderInfo, tokenizer: Tokenizer, seed: int) -> list[list[Targets]]:
    """Returns the examples' windows in batches of like length, in a random order that the seed decides."""
    chance = random.Random(seed)
    cut = [
        [window for run in runs(example.document, int(SIZE * chance.uniform(0.7, 1.1))) for window in run.windows]
        for example in examples
    ]
    others = [windows[-1] for windows in cut if windows]
    targets = [
        target
        for example, windows in zip(examples, cut, strict=True)
        for window in windows
        for shown in [_with_questions(window, example, chance) if info.is_general else window]
        for target in _targets(_varied(shown, others, chance), example, info, tokenizer)
    ]
    if (mask := tokenizer.token_to_id("<mask>")) is not None:
        for given in (target.input for target in targets):
            tokens, start = given.tokens, given.first_token[0]
            tokens[start:] = (mask if chance.random() < _MASKED else token for token in tokens[start:])
    chance.shuffle(targets)
    found: list[list[Targets]] = [[]]
    for target in sorted(targets, key=lambda target: len(target.input.tokens)):
        if found[-1] and (len(found[-1]) + 1) * len(target.input.tokens) > _TOKENS:
            found.append([])
        found[-1].append(target)
    chance.shuffle(found)
    return [batch for batch in found if batch]


def _targets(window: Window, example: Example, info: ReaderInfo, tokenizer: Tokenizer) -> Iterator[Targets]:
    try:
        inputs = list(encoded(window, tokenizer))
    except InputError:  # the headings leave no room, so the window could not be read either
        return
    yield from (targets_of(given, example, info) for given in inputs if len(given.part))


def _with_questions(window: Window, example: Example, chance: random.Random) -> Window:
    """Gives a window some of the example's questions. It may lack one that the text answers, as it may in reading."""
    span = Span(window.body[0].start, window.body[-1].span.end)
    answered = {example.questions[value.property] for value in example.values if span.overlaps(value.span)}
    questions = sorted(set(example.questions.values()))
    chance.shuffle(questions)
    questions.sort(key=lambda question: question not in answered or chance.random() < _UNASKED)
    questions = questions[: chance.randint(QUESTIONS // 3, QUESTIONS)]
    return replace(window, questions=tuple(chance.sample(questions, len(questions))))


def _varied(window: Window, others: Sequence[Window], chance: random.Random) -> Window:
    """Sometimes removes a window's title, adds a stray line, or puts the window into a report on other things too."""
    other, another = chance.choice(others), chance.choice(others)
    words = [word.strip(".,;:()") for piece in other.body for word in piece.text.split()]
    stray = chance.choice([*other.headings[1:], chance.choice([word for word in words if word.istitle()] or ["1"])])
    title, rest = window.headings[:1], window.headings[1:]
    names_itself = any(heading.casefold() in window.body[0].text.casefold() for heading in title)
    in_another = replace(window, opening=other.opening or other.body[0].text[:OPENING])
    earlier = (*other.headings[:2], *another.headings[: chance.randrange(3)])
    weights, windows = zip(
        (56, window),
        (10, replace(window, headings=rest)),  # untitled
        (4, replace(window, headings=(stray, *rest))),  # a stray title
        (4, replace(window, headings=(*title, stray, *rest))),  # a stray line
        (26 * len(title), replace(in_another, headings=(*earlier, *window.headings))),  # a later section
        (20 * names_itself, replace(in_another, headings=other.headings)),  # a later paragraph
        strict=True,
    )
    varied: Window = chance.choices(windows, weights)[0]
    return varied if len(varied.headings) <= MAX_HEADINGS else window
