"""kg-gen: `generate` for each document, then `aggregate`. DSPy's cache is on, as by default, and starts empty."""

import os

from benchmarks.peers.drivers.checks import run

WAYS = {
    "default": {},  # the whole document at once
    "chunks": {"chunk_size": 5000},  # characters; its README's section on large texts
    "clusters": {"chunk_size": 5000, "cluster": True},  # its README's example of a large text
}


def build(way: str, texts: list[str]) -> tuple[int, int]:
    from kg_gen import KGGen

    generator = KGGen(api_key=os.environ["OPENAI_API_KEY"], api_base=os.environ["OPENAI_BASE_URL"])
    graph = generator.aggregate([generator.generate(text, **WAYS[way]) for text in texts])
    return len(graph.entities), len(graph.relations)


if __name__ == "__main__":
    run(build)
