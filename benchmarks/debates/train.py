"""Makes the authenticity profile's weights with `capta train`, and a reader for each fold of the public articles.

python -m benchmarks.debates.train [general] [folds]
"""

import sys
from pathlib import Path

from benchmarks.labelling.debates import debates
from benchmarks.labelling.parts import Text
from benchmarks.training import PROFILES, ROOT, copy_profile, copy_reader, train

FOLDS, BUILD = 4, ROOT / "build" / "debates"
_REHEARSED = 10  # one in so many of the other texts is learnt again beside the articles


def articles(fold: int) -> list[Text]:
    return debates("articles-*")[fold::FOLDS]


def folder_of(fold: int) -> Path:
    return BUILD / f"fold-{fold}"


def others() -> list[Text]:
    return [*debates("real-*"), *debates("written-*")]


def general() -> None:
    """Trains on all but the articles, from the base that the shipped reader names."""
    copy = copy_profile(PROFILES / "authenticity", BUILD / "general")
    train(copy.parent, others(), articles(0), "--epochs=6", "--fresh")


def folds() -> None:
    """Goes on with the articles, holding out each fold in turn. The first fold's reader is shipped."""
    for fold in range(FOLDS):
        copy = copy_profile(BUILD / "general" / "profile", folder_of(fold))
        rest = [text for other in range(FOLDS) if other != fold for text in articles(other)]
        train(copy.parent, [*rest, *others()[::_REHEARSED]], articles(fold), "--epochs=3")
    copy_reader(folder_of(0) / "profile", PROFILES / "authenticity")


if __name__ == "__main__":
    for step in sys.argv[1:] or ["general", "folds"]:
        {"general": general, "folds": folds}[step]()
