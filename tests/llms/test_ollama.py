"""A real Ollama with a tiny model. It proves the protocol, and not the quality."""

import os
import shutil
import subprocess

import pytest
from huggingface_hub import snapshot_download

from capta import UsageError
from tests.servers import free_port, running
from tests.support import PATIENCE

pytestmark = pytest.mark.skipif(not (shutil.which("ollama") or os.environ.get("CI")), reason="Ollama is not installed")
ROUTES = ["ollama", "openai"]
TEXTS = {
    "heritage": "Nyatapola\n\nNyatapola stands in Bhaktapur.",
    "authenticity": "Hitler Diaries\n\nJulius Grant called the Hitler Diaries a forgery.",
}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("ollama"), free_port()
    snapshot_download(
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        local_dir=folder / "model",
        allow_patterns=["*.json", "model.safetensors"],
    )
    variables = {"OLLAMA_HOST": f"127.0.0.1:{port}", "OLLAMA_MODELS": str(folder / "models"), "OLLAMA_NO_CLOUD": "1"}
    variables = os.environ | variables | {"HOME": str(folder)}
    with running("ollama", "serve", port=port, env=variables):
        # One thread, as other tests run beside it.
        for name, origin, context in (("smol", folder / "model", 4096), ("short", "smol", 256)):
            parameters = (f"PARAMETER {one}" for one in (f"num_ctx {context}", "num_thread 1", "seed 1"))
            (folder / "Modelfile").write_text("\n".join([f"FROM {origin}", *parameters]))
            command = ["ollama", "create", name, *(["--quantize", "q8_0"] if name == "smol" else [])]
            subprocess.run(command, cwd=folder, env=variables, check=True, capture_output=True, timeout=PATIENCE)
        yield variables["OLLAMA_HOST"]


@pytest.fixture(autouse=True)
def addressed(host, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", host)
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://{host}/v1")
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("profile", TEXTS)
def test_both_profiles_run_by_both_routes(profile, route, configured, write):
    project = configured(context=4096, reply_tokens=250, passes=1, concurrency=1)
    path = write("a.txt", TEXTS[profile])
    [outcome] = project.ingest(path, profile=profile, model=f"{route}:smol", restricted=True)
    # So small a model may repeat itself until the limit, and whether it does depends on the processor.
    assert outcome.state == "read" or ("cut off" in outcome.detail and project.spent.received >= 250), outcome.detail
    text, rows = project.text(path).text, project.claims()
    assert all(row["quote"] == text[row["start"] : row["end"]] and row["status"] != "accepted" for row in rows)
    assert project.spent.sent > 900


@pytest.mark.parametrize("route", ROUTES)
def test_a_prompt_that_is_too_long_is_caught_and_not_cut(route, configured, write):
    project = configured(context=256, reply_tokens=5)
    [outcome] = project.ingest(write("a.txt", TEXTS["heritage"]), model=f"{route}:short")
    assert outcome.state == "failed" and "longer than the context" in outcome.detail


@pytest.mark.parametrize("route", ROUTES)
def test_a_model_that_it_does_not_have_stops_the_run(route, configured, write):
    with pytest.raises(UsageError, match="'absent' not found"):
        configured().ingest(write("a.txt", TEXTS["heritage"]), model=f"{route}:absent")
