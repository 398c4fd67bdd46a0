"""LightRAG as a library, with its own OpenAI functions and all its defaults.

Those are chunks of 1,200 tokens that overlap by 100, delimited text for output, and one gleaning call for each chunk.
"""

import asyncio

from benchmarks.peers.drivers.checks import run


async def build(texts: list[str]) -> tuple[int, int]:
    from lightrag import LightRAG
    from lightrag.llm.openai import gpt_4o_mini_complete, openai_embed

    rag = LightRAG(working_dir="storage", llm_model_func=gpt_4o_mini_complete, embedding_func=openai_embed)
    await rag.initialize_storages()
    await rag.ainsert(texts)
    statuses = await rag.get_processing_status()
    if statuses["processed"] != len(texts):
        raise RuntimeError(f"Not every document was processed: {statuses}")
    graph = rag.chunk_entity_relation_graph
    size = len(await graph.get_all_nodes()), len(await graph.get_all_edges())
    await rag.finalize_storages()
    return size


if __name__ == "__main__":
    run(lambda _, texts: asyncio.run(build(texts)))
