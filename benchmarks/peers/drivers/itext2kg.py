"""The three builders in the itext2kg package, with their defaults.

`classic` (iText2KG) and `star` (iText2KG_Star) get each document as one section, with no distiller before them, which
is their cheapest use. `atom` is the one that the README now describes: atomic facts from chunks of under 400 tokens,
then a call for each fact.
"""

import asyncio

from benchmarks.peers.drivers.checks import run

OBSERVED = "2026-01-01"  # ATOM builds a static graph when everything has one date


async def build(way: str, texts: list[str]) -> tuple[int, int]:
    from itext2kg import Atom, iText2KG, iText2KG_Star
    from langchain_openai import ChatOpenAI, OpenAIEmbeddings
    from langchain_text_splitters import RecursiveCharacterTextSplitter

    models = ChatOpenAI(model="gpt-4.1-2025-04-14", temperature=0), OpenAIEmbeddings(model="text-embedding-3-large")
    if way == "atom":
        # The package leaves chunking to its caller.
        splitter = RecursiveCharacterTextSplitter.from_tiktoken_encoder("cl100k_base", chunk_size=399, chunk_overlap=0)
        atom = Atom(*models)
        facts = await atom.extract_atomic_facts([c for text in texts for c in splitter.split_text(text)], OBSERVED)
        graph = await atom.build_graph([fact.fact for chunk in facts for fact in chunk], OBSERVED)
    else:
        graph = await {"classic": iText2KG, "star": iText2KG_Star}[way](*models).build_graph(texts)
    return len(graph.entities), len(graph.relationships)


if __name__ == "__main__":
    run(lambda way, texts: asyncio.run(build(way, texts)))
