"""LLM calls, prompt tokens and embedded texts for 1,000 words: capta, one naive prompt, and three other tools.

    python -m benchmarks.peers [NAME...]    # only the rows that begin with a NAME

The first run installs the peers into build/peers. No model answers, so this measures neither quality nor output
tokens, and where a peer's prompts hold earlier replies, its count depends on the rule that stands in for the model.
"""

import sys
import time
from pathlib import Path

from benchmarks.labelled import SHARED
from benchmarks.peers.server import CountingServer
from benchmarks.peers.tools import TOOLS, Tool


def corpora() -> dict[str, list[Path]]:
    return {
        "short": sorted((SHARED / "monuments" / "texts").iterdir())[::7],
        "long": [SHARED / "debates" / "texts" / f"doc{n}.txt" for n in (13, 17, 43, 19, 50)],  # 500 to 5,600 words
    }


def words(files: list[Path]) -> int:
    return sum(len(file.read_text(encoding="utf-8").split()) for file in files)


def measure(server: CountingServer, tool: Tool, files: list[Path]) -> list[str]:
    start = time.perf_counter()
    with server.counting(tool.answer) as count:
        try:
            built = tool.run(files, server.url)
        except ChildProcessError as error:
            count.errors.append(str(error))
    if count.errors or not count.calls:
        sys.exit("\n".join([f"{tool.name} failed after {count.calls} calls.", *dict.fromkeys(count.errors)]))
    seconds = time.perf_counter() - start
    print(f"{tool.name}: {count.calls} calls for {len(files)} documents, {built}, {seconds:.0f} s", file=sys.stderr)
    scale = 1000 / words(files)
    return [f"{count.calls * scale:.1f}", f"{count.tokens * scale:,.0f}", f"{count.embedded * scale:,.0f}"]


def main() -> None:
    if not SHARED.exists():
        sys.exit(f"The benchmark needs the public data in {SHARED}; see docs/data.md.")
    tools = [tool for tool in TOOLS if tool.name.lower().startswith(tuple(map(str.lower, sys.argv[1:])) or "")]
    if not tools:
        sys.exit(f"The rows are: {'; '.join(tool.name for tool in TOOLS)}.")
    texts = corpora()
    header = [f"{name}: {unit}" for name in texts for unit in ("calls", "tokens", "embedded")]
    rows = [["For 1,000 words", *header], ["---", *["--:"] * len(header)]]
    with CountingServer() as server:
        for tool in tools:
            rows.append([tool.name, *(cell for files in texts.values() for cell in measure(server, tool, files))])
    print(*(f"{name}: {len(files)} documents, {words(files):,} words" for name, files in texts.items()), sep="; ")
    print("", *(f"| {' | '.join(row)} |" for row in rows), sep="\n")


if __name__ == "__main__":
    main()
