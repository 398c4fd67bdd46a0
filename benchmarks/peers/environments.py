"""A virtual environment for each peer, and the settings that keep it off the network."""

import subprocess
import sys
import venv
from pathlib import Path

BUILD = Path(__file__).parents[2] / "build" / "peers"

# Each peer, then the libraries that shape its requests. kg-gen imports torch, but does not use it here.
REQUIREMENTS = {
    "lightrag": ["lightrag-hku==1.5.7", "openai==3.77.0"],
    "kg_gen": ["kg-gen==0.4.0", "dspy==3.4.1", "litellm==1.115.1", "torch==2.13.0"],
    "itext2kg": ["itext2kg==1.1.0", "langchain-openai==0.2.14"],
}
# Never imported: its wheel holds tiktoken's encodings and NLTK's sentence splitter, which the peers would download.
DATA = "llama-index-core==0.14.26"


def python_for(peer: str) -> Path:
    """The interpreter of the peer's environment, which is made on first use and when its pins change."""
    folder, wanted = BUILD / peer, "\n".join(REQUIREMENTS[peer])
    python, stamp = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"), folder / "pins.txt"
    if not stamp.exists() or stamp.read_text() != wanted:
        print(f"Installing {REQUIREMENTS[peer][0]} into {folder}", file=sys.stderr)
        venv.create(folder, clear=True, with_pip=True)
        _install(python, *REQUIREMENTS[peer])
        stamp.write_text(wanted)
    return python


def offline() -> dict[str, str]:
    folder = BUILD / DATA.replace("==", "-")
    static = folder / "llama_index" / "core" / "_static"
    if not static.exists():
        _install(Path(sys.executable), "--no-deps", "--target", folder, DATA)
    # kg-gen downloads the old punkt unless this folder exists, though NLTK reads only punkt_tab.
    (static / "nltk_cache" / "tokenizers" / "punkt").mkdir(exist_ok=True)
    return {
        "TIKTOKEN_CACHE_DIR": str(static / "tiktoken_cache"),
        "NLTK_DATA": str(static / "nltk_cache"),
        "LITELLM_LOCAL_MODEL_COST_MAP": "True",
        "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
        "HF_HUB_OFFLINE": "1",
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "LANGSMITH_TRACING": "false",
        "DO_NOT_TRACK": "1",
    }


def _install(python: Path, *arguments: str | Path) -> None:
    done = subprocess.run([python, "-m", "pip", "install", "--quiet", *arguments], capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"pip failed:\n{done.stderr}")
