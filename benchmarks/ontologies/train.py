"""Makes the general reader's weights.

python -m benchmarks.ontologies.train
"""

import random
from typing import get_args

from tqdm import tqdm

from benchmarks.labelling.relations import RELATIONS, ontologies
from benchmarks.ontologies.examples import from_heritage, from_redocred, written
from benchmarks.training import PROFILES, ROOT, write_reader
from capta.claims import Modality
from capta.models.reader import base_folder, load_tokenizer, packed
from capta.profiles import load_profile
from capta.profiles.reader import Reader, ReaderInfo
from capta.train.examples import Example
from capta.train.network import Network
from capta.train.steps import fit

_WORDINGS, _HERITAGE_WORDS = 8, 60_000


def examples() -> list[Example]:
    """Returns one epoch. Each written text comes several times, with its questions in other words."""
    chance, found = random.Random(0), ontologies(sorted(RELATIONS.glob("written-*.txt")))
    own = [example for ontology in found * _WORDINGS for example in written(ontology, chance)]
    return [*own, *from_redocred(), *from_heritage(_HERITAGE_WORDS, chance)]


def main() -> None:
    choices = [("modality", modality) for modality in get_args(Modality)]
    base = load_profile("authenticity").reader.info.base  # so that one download serves both English readers
    info = ReaderInfo(base=base, slots={}, choices=choices, is_general=True, languages=["en"])
    folder, checkpoint = base_folder(base, []), ROOT / "build" / "general.pt"
    network = Network(folder, info)
    with tqdm(total=1, mininterval=30) as bar:
        fit(network, examples(), load_tokenizer(folder), 1, checkpoint, lambda done: bar.update(done - bar.n))
    write_reader(Reader(info=info, weights=packed(network.weights(), info.layout)), PROFILES / "common")
    checkpoint.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
