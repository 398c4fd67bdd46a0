"""A server on this machine may pass prompts on, and is asked whether it does."""

import pytest

from tests.llm import PROVIDERS, Status

TEXT = "Golden Gate\n\nIt was built in 1753."
OTHERS = ["openai", "anthropic"]


@pytest.fixture
def is_sent(llm, configured, write):
    def ingest(model):
        [outcome] = configured().ingest(write("a.txt", TEXT), model=model, restricted=True)
        assert llm.calls or "restricted" in outcome.detail
        return bool(llm.calls)

    return ingest


@pytest.mark.parametrize("provider", PROVIDERS)
@pytest.mark.parametrize("model", ["m:120b-Cloud", "m:CLOUD"])
def test_a_cloud_model_is_known_in_any_case(is_sent, provider, model):
    assert not is_sent(f"{provider}:{model}")


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_cloud_model_is_known_under_another_name(is_sent, llm, provider):
    llm.shown = {"remote_host": "https://elsewhere.invalid", "remote_model": "big"}
    assert not is_sent(f"{provider}:m")


@pytest.mark.parametrize("provider", OTHERS)
@pytest.mark.parametrize("shown", [{"details": {}}, Status(404, "Not found"), Status(405), Status(501)])
def test_a_local_model_or_another_make_of_server_is_here(is_sent, llm, provider, shown):
    llm.shown = shown
    assert is_sent(f"{provider}:m")


@pytest.mark.parametrize("provider", OTHERS)
@pytest.mark.parametrize("shown", ["hello", Status(500), Status(403), Status(307), Status(404, "model 'm' not found")])
def test_an_unclear_answer_is_not_trusted(is_sent, llm, provider, shown, caplog):
    llm.shown = shown
    assert not is_sent(f"{provider}:m") and "Cannot tell where m runs" in caplog.text
