"""Makes the authenticity profile's weights with `capta train`, holding out the public articles.

python -m benchmarks.debates.train [--fresh] [--epochs N]
"""

import sys

from benchmarks.labelling.debates import debates
from benchmarks.training import PROFILES, ROOT, copy_profile, copy_reader, train

BUILD = ROOT / "build" / "debates"

if __name__ == "__main__":
    copy = copy_profile(PROFILES / "authenticity", BUILD)
    train(BUILD, [*debates("real-*"), *debates("written-*")], debates("articles-*"), *sys.argv[1:])
    copy_reader(copy, PROFILES / "authenticity")
