"""What capta asks of an LLM, beside other tools that build a graph from text."""
