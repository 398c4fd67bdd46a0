"""The rows of the table: how each tool is run on some files against the server."""

import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import httpx

from benchmarks.peers import answers
from benchmarks.peers.environments import offline, python_for
from benchmarks.peers.server import Answer

INSTRUCTION = "List the facts in this text as triples, one a line: subject | predicate | object."


class Tool(NamedTuple):
    name: str
    answer: Answer
    run: Callable[[list[Path], str], str]  # takes the files and the server's address; says what it built


def capta(settings: str, files: list[Path], url: str) -> str:
    with TemporaryDirectory() as project:
        Path(project, "capta.toml").write_text(f"[llm]\ncheck = false\n{settings}")
        options = ["--project", project, "--model", "openai:counted"]
        _output([sys.executable, "-m", "capta", "ingest", *files, *options], os.environ | _openai(url), project)
    return "no graph, as its replies are empty"


def naive(files: list[Path], url: str) -> str:
    found = 0
    for file in files:
        messages = [
            {"role": "system", "content": INSTRUCTION},
            {"role": "user", "content": file.read_text(encoding="utf-8")},
        ]
        reply = httpx.post(f"{url}/chat/completions", json={"model": "counted", "messages": messages}, trust_env=False)
        found += len(reply.raise_for_status().json()["choices"][0]["message"]["content"].splitlines())
    return f"{found:,} triples"


def peer(name: str, way: str, files: list[Path], url: str) -> str:
    with TemporaryDirectory() as folder:
        # Next to nothing is inherited: peers take settings and keys from the environment, and cache replies at home.
        env = {key: os.environ[key] for key in ("PATH", "SYSTEMROOT") if key in os.environ}
        env |= {"HOME": folder, "USERPROFILE": folder, "PYTHONPATH": str(Path(__file__).parents[2])}
        env |= {"PYTHONHASHSEED": "0"}  # kg-gen puts sets into its prompts
        command = [python_for(name), "-m", f"benchmarks.peers.drivers.{name}", way, *files]
        return _output(command, env | offline() | _openai(url), folder).splitlines()[-1]


def _openai(url: str) -> dict[str, str]:
    return {"OPENAI_BASE_URL": url, "OPENAI_API_BASE": url, "OPENAI_API_KEY": "x", "NO_PROXY": "127.0.0.1"}


def _output(command: list[str | Path], env: dict[str, str], folder: str) -> str:
    done = subprocess.run(command, env=env, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise ChildProcessError(done.stderr[-3000:])
    return done.stdout


TOOLS = [
    Tool("capta, two passes", answers.capta, partial(capta, "passes = 2")),
    Tool("capta, two passes, whole documents", answers.capta, partial(capta, "text_tokens = 20_000")),
    Tool("capta, one pass", answers.capta, partial(capta, "passes = 1")),
    Tool("One naive prompt", answers.naive, naive),
    Tool("LightRAG", answers.lightrag, partial(peer, "lightrag", "default")),
    Tool("kg-gen", answers.kg_gen, partial(peer, "kg_gen", "default")),
    Tool("kg-gen, chunks", answers.kg_gen, partial(peer, "kg_gen", "chunks")),
    Tool("kg-gen, chunks and clustering", answers.kg_gen, partial(peer, "kg_gen", "clusters")),
    Tool("iText2KG", answers.itext2kg, partial(peer, "itext2kg", "classic")),
    Tool("iText2KG, Star", answers.itext2kg, partial(peer, "itext2kg", "star")),
    Tool("iText2KG, ATOM", answers.itext2kg, partial(peer, "itext2kg", "atom")),
]
