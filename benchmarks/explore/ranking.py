"""How many of an artist's documented teachers, friends and influences are among the first ten connections.

python -m benchmarks.explore.ranking
"""

from collections import defaultdict
from collections.abc import Callable
from statistics import fmean
from tempfile import TemporaryDirectory

import numpy as np
from scipy.sparse.csgraph import dijkstra
from tqdm import tqdm

from benchmarks.labelled import SHARED, read_tsv
from capta import Project
from capta.derive.access import Audience
from capta.explore import lookup
from capta.explore.path_search import PathFinder

ARTIST = "https://example.org/art/vocab/Artist"
INTERESTS = ["landscapes and the sea", "religious painting in Italy", "women artists of the avant-garde"]
SWEPT = 25  # artists


def main() -> None:
    links = defaultdict(set)
    for row in read_tsv(SHARED / "graphs" / "artist-links.tsv"):
        links[row["artist"]].add(row["other"])
    with TemporaryDirectory() as folder, Project(folder) as project:
        project.import_graphs(SHARED / "graphs" / "paintings.nt.gz")
        explorer = project._connections.explorer(Audience())
        network, graph = explorer.network, explorer.network.simple
        artists, random = np.flatnonzero(lookup.of_type(network, ARTIST)), np.random.default_rng(0)

        def by(scores: Callable[[int], np.ndarray]) -> Callable[[str], list[str]]:
            def first_ten(artist: str) -> list[str]:
                others = random.permutation(artists[artists != network.numbers[artist]])  # ties fall by chance
                own = scores(network.numbers[artist])[others]
                return [network.iris[others[at]] for at in np.argsort(-own, kind="stable")[:10] if own[at] > 0]

            return first_ten

        def explored(artist: str, **options: object) -> list[dict]:
            return project.explore(artist, type=ARTIST, **options).connections

        rarity = 1 / np.log(np.maximum(network.degrees, 2))
        rankings = {
            "shortest path": by(lambda node: 1 / (1 + dijkstra(graph, indices=node, unweighted=True, limit=4))),
            "the published measure": by(lambda node: explorer.relatedness.by_paths(node, 3)),
            "Adamic–Adar": by(lambda node: graph @ (graph[[node]].toarray()[0] * rarity)),
            "the named kinds alone": by(lambda node: PathFinder(explorer.relatedness, node).named),
            "capta explore": lambda artist: [row["other"] for row in explored(artist)],
        }
        print(f"{'recall at 10':24}   all  tuned on  the others")
        for name, ranked in rankings.items():
            found = [len(links[one] & set(ranked(one))) / len(links[one]) for one in tqdm(sorted(links), leave=False)]
            print(f"{name:24} {fmean(found):.3f} {fmean(found[::2]):9.3f} {fmean(found[1::2]):11.3f}", flush=True)

        some = sorted(links)[:: len(links) // SWEPT][:SWEPT]
        print(f"\n{'interest':34} alpha  recall  relatedness  cosine")
        for interest in INTERESTS:
            for alpha in (0, 0.25, 0.5, 0.75, 1):
                tens = {
                    one: project.context(clear=True) and explored(one, interests=[interest], alpha=alpha)
                    for one in some
                }
                recall = fmean(
                    len(links[one] & {row["other"] for row in ten}) / len(links[one]) for one, ten in tens.items()
                )
                related, cosine = (
                    fmean(row[part] for ten in tens.values() for row in ten) for part in ("relatedness", "cosine")
                )
                print(f"{interest:34} {alpha:5.2f} {recall:7.3f} {related:12.2f} {cosine:7.3f}", flush=True)


if __name__ == "__main__":
    main()
