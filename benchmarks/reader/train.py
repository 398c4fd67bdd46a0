"""Makes the heritage profile's weights with `capta train`, holding out the development labels.

python -m benchmarks.reader.train [--fresh] [--epochs N]
"""

import sys

import yaml

from benchmarks.labelling.parts import texts
from benchmarks.training import PROFILES, ROOT, copy_profile, train, write_reader
from capta.profiles import load_profile

BUILD = ROOT / "build" / "reader"

if __name__ == "__main__":
    copy = copy_profile(PROFILES / "heritage", BUILD / "profile")
    # These texts are public, and are all to be learnt, so no rule may withhold a topic.
    rules = yaml.safe_load((copy / "routing.yaml").read_bytes())
    (copy / "routing.yaml").write_text(yaml.safe_dump([rule for rule in rules if "mentions" not in rule]))
    train(BUILD, texts("train"), texts("dev"), *sys.argv[1:])
    write_reader(load_profile(copy).reader, PROFILES / "heritage")
