"""Makes the authenticity profile's weights in two stages. The first learns all the labels but the public articles'.
The second goes on with the articles: once without each of four folds, to measure by, and once with them all.

python -m benchmarks.debates.train first
python -m benchmarks.debates.train second
python -m benchmarks.debates.train calibrate
"""

import random
import sys
from pathlib import Path

from benchmarks.labelling.debates import debates
from benchmarks.labelling.parts import Text
from benchmarks.training import PROFILES, ROOT, copy_profile, examples_of, fitted, write_reader
from capta.models import LocalEngine
from capta.profiles import load_profile
from capta.settings import Models
from capta.train.calibrating import calibrated
from capta.train.measuring import measured

BUILD, SHIPPED, FOLDS = ROOT / "build" / "debates", PROFILES / "authenticity", 4
_OTHERS = 0.14  # the share of the other texts that the second stage sees again, so that it does not forget them


def others() -> list[Text]:
    return [*debates("real-*"), *debates("written-*")]


def fold(number: int) -> tuple[Path, list[Text]]:
    """Returns the folder of a profile that has not learnt from some of the articles, and those articles."""
    return BUILD / f"fold-{number}", sorted(debates("articles-*"), key=lambda text: -len(text.text))[number::FOLDS]


def first() -> None:
    profile = load_profile("authenticity")
    reader = fitted(profile, examples_of(others(), profile), 8, BUILD / "first.pt", fresh=True)
    write_reader(reader, copy_profile(SHIPPED, BUILD / "first"))


def second() -> None:
    """The articles have no attributions, so a last epoch recalls those."""
    every = others()
    rest, attributions = random.Random(0).sample(every, round(_OTHERS * len(every))), _attributions()
    for folder, held_out in [*map(fold, range(FOLDS)), (BUILD / "all", [])]:
        profile, articles = load_profile(BUILD / "first"), [one for one in debates("articles-*") if one not in held_out]
        for texts, epochs in ((rest, 5), (attributions, 1)):
            reader = fitted(profile, examples_of([*texts, *articles], profile), epochs, folder.with_suffix(".pt"))
            profile = profile.replaced(reader=reader)
        write_reader(profile.reader, copy_profile(SHIPPED, folder))


def _attributions() -> list[Text]:
    return [*debates("written-art"), *debates("written-contrasts"), *debates("written-turns")]


def calibrate() -> None:
    """Calibrates each reader on the articles that it is not measured by, as read by readers that never saw them."""
    engine, verdicts = LocalEngine(Models(), 2), {}
    for folder, texts in map(fold, range(FOLDS)):
        profile = load_profile(folder)
        verdicts[folder] = list(measured(examples_of(texts, profile), profile, engine))
    for folder in [*verdicts, BUILD / "all"]:
        profile = load_profile(folder)
        documents = [document for other, own in verdicts.items() if other != folder for document in own]
        # What was safe for the other readers is not known to be so for this one.
        calibration = calibrated(documents, profile).calibration.model_copy(update={"safe_in": {}})
        reader = profile.reader.model_copy(
            update={"info": profile.reader.info.model_copy(update={"calibration": calibration})}
        )
        write_reader(reader, folder if folder in verdicts else SHIPPED)


if __name__ == "__main__":
    {"first": first, "second": second, "calibrate": calibrate}[sys.argv[1]]()
