"""The speed of exploring Tate's collection, beside networkx; and of indexing a graph, beside one ten times its size.

python -m benchmarks.explore.speed
"""

import gzip
import random
import re
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import networkx
import numpy as np

from benchmarks.labelled import SHARED
from benchmarks.timing import timed
from capta import Project
from capta.derive.access import Audience

CONSTABLE, TURNER = "https://example.org/tate/artist/108", "https://example.org/tate/artist/558"


def seconds(work: Callable[..., object], *arguments: object, **options: object) -> float:
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def on_tate(folder: Path) -> None:
    with Project(folder) as project:
        project.import_graphs(SHARED / "graphs" / "tate.nt.gz")
        for run in ("first", "second"):
            took, peak = timed("explore", TURNER, project=folder)
            print(f"The {run} command, on Turner: {took:.1f} s, {peak / 1e9:.2f} GB")
        explorer = project._connections.explorer(Audience(pending=True))
        network = explorer.network
        project.explore(CONSTABLE)
        some = random.Random(0).sample([network.iris[node] for node in np.flatnonzero(network.is_end)], 100)
        print(f"Warm: median {median(seconds(project.explore, one) for one in some):.3f} s of 100 entities")
        print(f"Warm: Turner {seconds(project.explore, TURNER):.3f} s")
        cold, warm = (seconds(project.explore, TURNER, interests=["shipwrecks"]) for _ in range(2))
        print(f"With an interest: Turner {cold:.2f} s with the model to load, then {warm:.3f} s")

        graph, start = networkx.from_scipy_sparse_array(network.simple), network.numbers[CONSTABLE]
        ours = seconds(explorer.relatedness.by_paths, start, 3)
        scores = explorer.relatedness.by_paths(start, 3)
        best, paths = np.argsort(-scores)[:100].tolist(), []
        # One search for all the ends, which is networkx's fastest way.
        theirs = seconds(lambda: paths.extend(networkx.all_simple_paths(graph, start, set(best), 3)))
        shares = ([1 / (len(path) - 1) for path in paths if path[-1] == end] for end in best)
        assert np.allclose([sum(own) / (len(own) + 1) for own in shares], scores[best])
        print(f"Constable's 100 best, by paths: {ours:.3f} s; networkx {theirs:.0f} s; {theirs / ours:,.0f} times")


def indexing(folder: Path) -> None:
    """The larger graph has each painting and artist ten times, and they share their places and subjects."""
    text = gzip.decompress((SHARED / "graphs" / "paintings.nt.gz").read_bytes()).decode()
    times = []
    for copies in (1, 10):
        file = folder / f"{copies}.nt"
        with file.open("w", encoding="utf-8") as out:
            for copy in range(copies):
                out.write(re.sub(r"(<[^>]*/(?:entity|artist)/[^>]*)>", rf"\1-{copy}>", text))
        with Project(folder / str(copies)) as project:
            project.import_graphs(file)
            times.append(seconds(project._connections.explorer, Audience()))
    print(f"Indexing: {times[0]:.0f} s, and {times[1]:.0f} s for ten times the graph: {times[1] / times[0]:.1f} times")


if __name__ == "__main__":
    for step in (on_tate, indexing):
        with TemporaryDirectory() as name:
            step(Path(name))
