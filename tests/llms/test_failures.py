"""No failure passes as "nothing found", none is cached, and no key or restricted text goes astray."""

import re
import socket
import time

import pytest

from capta import CaptaError, UsageError
from capta.models.llm import Llms
from capta.models.llm.meter import Meter
from capta.settings import LlmSettings
from tests.llm import PROVIDERS, Said, Status, event, found, llm_server, reader
from tests.support import KRISHNA, exported, facts, one_claim, row, run_capta, succeeded, table

DATES = reader(
    event("Krishna Mandir", ("construction.date", "built in 1637", "1637")),
    event("Krishna Mandir", ("restoration.date", "restored in 2018", "2018")),
)
FAULTS = {
    "busy": (Status(429, "slow down", {"Retry-After": "0"}), "answered 429"),
    "broken": (Status(500, "oops"), "answered 500"),
    "overloaded": (Status(529, "overloaded"), "answered 529"),
    "refusal": (Said("I cannot help with that.", "refused"), "refused|not valid JSON"),
    "not JSON": (Said("Sure! Here it is."), "not valid JSON"),
    "empty": (Said(""), "not valid JSON"),
    "another shape": ({"triples": []}, "does not follow the schema"),
    "another slot": (found(event("Krishna Mandir", ("colour.name", "stone", "grey"))), "does not follow the schema"),
    "cut": (Said('{"notes": "", "events": []}', "cut"), "cut off"),
    "thinking": (Said("", "thinking"), "thinking left no room"),
    "too long": (Status(400, "the input length exceeds the context length"), "longer than the context"),
}
each_provider = pytest.mark.parametrize("provider", PROVIDERS)


def years(project):
    return {value for _, _, value, _ in facts(project.claims())}


@each_provider
@pytest.mark.parametrize("fault", FAULTS)
def test_one_fault_is_got_over_by_trying_again_or_in_halves(provider, fault, llm, configured, write):
    llm.faults, llm.answer, project = [FAULTS[fault][0]], DATES, configured()
    [outcome] = project.ingest(write("a.txt", KRISHNA), model=f"{provider}:m")
    assert (outcome.state, years(project)) == ("read", {"1637", "2018"})


@each_provider
@pytest.mark.parametrize("fault", FAULTS)
def test_a_lasting_fault_fails_its_passage_and_is_not_remembered(provider, fault, llm, configured, write):
    reply, reason = FAULTS[fault]
    llm.answer, project = lambda asked: reply if "2018" in asked.text else DATES(asked), configured(tries=2)
    paths = write("a.txt", KRISHNA), write("b.txt", "Golden Gate\n\nIt stands in Bhaktapur.")
    failed, other = project.ingest(*paths, model=f"{provider}:m")
    assert (failed.state, other.state) == ("failed", "read") and re.search(reason, failed.detail)
    is_the_servers = isinstance(reply, Status) and reply.code != 400
    assert project.status().sources[0].passages["failed"] == 1 + is_the_servers
    assert years(project) == (set() if is_the_servers else {"1637"})

    llm.answer = DATES
    assert [one.state for one in project.ingest(*paths, model=f"{provider}:m")] == ["read", "unchanged"]
    assert years(project) == {"1637", "2018"} and not project.status().sources[0].faults


@each_provider
def test_a_time_out_is_tried_again_and_then_fails(provider, llm, configured, write):
    llm.answer, project = lambda asked: time.sleep(0.5) or found(), configured(timeout=0.1)
    [outcome] = project.ingest(write("a.txt", "Golden Gate\n\nIt is old."), model=f"{provider}:m")
    assert (outcome.state, len(llm.calls)) == ("failed", 2) and "no reply in 0.1 s" in outcome.detail


def test_retry_after_is_kept_to_and_a_long_one_stops_the_run(llm, configured, write):
    llm.faults, project = [Status(429, "", {"Retry-After": "1"})], configured()
    succeeded(project.ingest(write("a.txt", KRISHNA), model="openai:m"))
    assert llm.calls[1].time - llm.calls[0].time >= 1
    llm.faults = [Status(429, "", {"Retry-After": "3600"})]
    with pytest.raises(CaptaError, match="60 minutes"):
        project.ingest(write("b.txt", "Golden Gate\n\nIt is old."), model="openai:m")


@each_provider
def test_a_model_that_thinks_is_given_more_room(provider, llm, configured, write):
    llm.answer = lambda asked: DATES(asked) if asked.most >= 400 else Said("", "thinking")
    configured(reply_tokens=100).ingest(write("a.txt", KRISHNA), model=f"{provider}:m")
    assert [call.most for call in llm.calls] == [100, 200, 400, 400]


def test_a_long_paragraph_is_split_by_sentences_and_its_failed_whole_is_paid_for_once(llm, configured, write):
    llm.answer = lambda asked: (
        DATES(asked) if len(asked.text) < 30 else Status(400, "prompt is too long: 9 > 8 maximum")
    )
    project = configured()
    project.ingest(
        write("a.txt", "Krishna Mandir\n\nIt was built in 1637. It was restored in 2018."), model="anthropic:m"
    )
    assert years(project) == {"1637", "2018"} and len(llm.calls) == 5
    assert llm.calls[-1].data["before"].strip() == "It was built in 1637."


@pytest.mark.parametrize(
    ("provider", "parameter", "message"),
    [
        ("anthropic", "temperature", "`temperature` is deprecated for this model."),
        ("anthropic", "output_config", "This model does not support output format."),
        ("openai", "temperature", "Unsupported value: 'temperature' does not support 0.1 with this model."),
        ("openai", "max_tokens", "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
        ("openai", "response_format", "This response_format type is unavailable now"),
    ],
)
def test_a_parameter_that_is_refused_is_left_out_and_there_are_still_two_samples(
    provider, parameter, message, llm, configured, write
):
    llm.answer, project = lambda asked: Status(400, message) if parameter in asked.body else DATES(asked), configured()
    project.ingest(write("a.txt", KRISHNA), model=f"{provider}:m")
    assert years(project) == {"1637", "2018"} and len(llm.calls) == 3 and llm.calls[-1].most == 8192


def test_a_limit_that_is_too_high_for_the_model_is_lowered(llm, configured, write):
    llm.answer = lambda asked: DATES(asked) if asked.most <= 4096 else Status(400, "max_tokens is too large: 8192.")
    configured().ingest(write("a.txt", KRISHNA), model="openai:m")
    assert [call.most for call in llm.calls] == [8192, 4096, 4096]


def test_a_model_that_never_gives_json_is_not_paid_for_long(llm, configured, write):
    llm.answer, text = (
        Said("No."),
        "Golden Gate\n\n" + "\n\n".join(f"It was restored in {n}." for n in range(1900, 1964)),
    )
    assert configured().ingest(write("a.txt", text), model="openai:m")[0].state == "failed" and len(llm.calls) <= 24
    with pytest.raises(CaptaError, match="None of 40 replies"):
        configured().ingest(*(write(f"{n}.txt", f"{text} {n}") for n in range(9)), model="openai:m")


@pytest.mark.parametrize("fault", [Status(500, "too little memory"), Status(401)])
def test_a_run_that_reads_no_prose_leaves_the_earlier_claims(fault, llm, configured, write):
    path = write("a.csv", table(row("Krishna Mandir", location_place="Patan", description="It was built in 1637.")))
    llm.answer, project = DATES, configured()
    succeeded(project.ingest(path, model="ollama:m"))
    before, llm.answer = facts(project.claims()), fault
    if fault.code == 401:  # a wrong key stops the whole run, where a server's fault fails only the file
        with pytest.raises(UsageError, match="key"):
            project.ingest(path, model="ollama:big")
    else:
        assert project.ingest(path, model="ollama:big")[0].state == "failed"
    assert facts(project.claims()) == before and len(before) == 2


def test_json_in_a_fence_or_after_thoughts_is_read(llm, configured, write):
    llm.answer = Said('<think>{a}</think>\nSure!\n```json\n{"notes": "", "events": []}\n```')
    assert configured().ingest(write("a.txt", KRISHNA), model="openai:m")[0].state == "read"


@each_provider
@pytest.mark.parametrize(
    ("status", "message"), [(401, "refused the key"), (404, "Check the model's name"), (402, "Add credit")]
)
def test_a_wrong_key_or_model_stops_at_once_and_the_earlier_claims_stand(
    provider, status, message, llm, configured, write
):
    llm.answer, project = DATES, configured()
    paths = [write(f"{number}.txt", f"{KRISHNA}\nNumber {number}.") for number in range(20)]
    succeeded(project.ingest(*paths, model="ollama:first"))
    before, llm.answer = project.claims(), Status(status, "no")
    llm.calls.clear()
    with pytest.raises(CaptaError, match=message):
        project.ingest(*paths, model=f"{provider}:m", concurrency=2)
    assert len(llm.calls) <= 2 and project.claims() == before


def test_no_call_starts_between_a_refused_key_and_the_stop(llm, configured, write, monkeypatch):
    stop = Meter.stop
    monkeypatch.setattr(Meter, "stop", lambda meter, error: (time.sleep(0.2), stop(meter, error)))
    paths = [write(f"{number}.txt", f"{KRISHNA}\nNumber {number}.") for number in range(20)]
    llm.answer = Status(401, "no")
    with pytest.raises(CaptaError, match="refused the key"):
        configured().ingest(*paths, model="openai:m", concurrency=2)
    assert len(llm.calls) <= 2


@each_provider
def test_a_server_that_is_not_running_stops_the_run(provider, llm, configured, write, monkeypatch):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        for variable in ("OLLAMA_HOST", "OPENAI_BASE_URL", "ANTHROPIC_BASE_URL"):
            monkeypatch.setenv(variable, f"http://127.0.0.1:{unheard.getsockname()[1]}")
        with pytest.raises(CaptaError, match="no connection to"):
            configured().ingest(write("a.txt", KRISHNA), model=f"{provider}:m")


def test_a_key_reaches_no_message_ledger_or_export(llm, configured, write, tmp_path):
    key, project = llm.environment["OPENAI_API_KEY"], configured(tries=1)
    echo = found(event("Krishna Mandir", ("construction.date", key, "1637")))
    llm.answer = lambda asked: (
        echo if "1637" in asked.text else Status(500 if "old" in asked.text else 400, f"Bad {key}")
    )
    said = ""
    for name, text in (
        ("a.txt", KRISHNA),
        ("b.txt", "Golden Gate\n\nIt is old."),
        ("c.txt", "Nyatapola\n\nIt is tall."),
    ):
        done = run_capta("ingest", write(name, text), "--model", "openai:m", "--project", project.folder)
        said += done.stdout + done.stderr
    assert done.returncode == 2 and "Traceback" not in said and said.count("Bad [key]") >= 2
    stored = b"".join(path.read_bytes() for path in project.folder.glob("ledger.sqlite*"))
    assert b"[key]" in stored and key not in said + exported(project, pending=True) and key.encode() not in stored


@pytest.mark.parametrize(
    ("variable", "value", "model", "address", "is_loopback"),
    [
        ("OLLAMA_HOST", "", "ollama:m-cloud", "127.0.0.1:11434", True),
        ("OLLAMA_HOST", "0.0.0.0", "ollama:m:cloud", "127.0.0.1:11434", True),
        ("OLLAMA_HOST", "gpu.invalid", "ollama:m", "gpu.invalid:11434", False),
        ("OLLAMA_HOST", "https://gpu.invalid", "ollama:m", "gpu.invalid", False),
        ("OLLAMA_HOST", ":9", "ollama:m-cloud", "127.0.0.1:9", True),
        ("OPENAI_BASE_URL", "http://localhost:9/v1", "openai:m-Cloud", "localhost:9", True),
        ("OPENAI_BASE_URL", "http://[::1]:9/v1", "openai:m:CLOUD", "[::1]:9", True),
        ("OPENAI_BASE_URL", "http://localhost.invalid/v1", "openai:m", "localhost.invalid", False),
        ("OPENAI_BASE_URL", "http://127.0.0.1:secret@gpu.invalid/v1", "openai:m", "gpu.invalid", False),
    ],
)
def test_addresses_are_read_as_their_makers_read_them(variable, value, model, address, is_loopback, monkeypatch):
    """Nothing is sent."""
    monkeypatch.setenv(variable, value)
    [client] = [one.client for one in Llms(model, LlmSettings(), ["facts"], None, None).used]
    assert (client.server, client.is_loopback, client.stays_here()) == (address, is_loopback, False)


@pytest.mark.parametrize("cascade", [False, True])
def test_a_restricted_source_goes_only_to_a_model_on_this_machine(cascade, llm, configured, write, plain_reader):
    project, path = configured(unsure_below=1), write("a.txt", KRISHNA)
    succeeded(project.ingest(path))
    project.review().restrict(one_claim(project, value="2018")["id"])
    before, copy = facts(project.claims()), write("b.txt", "Golden Gate\n\nIt was built in 1753.")
    llm.shown = {"remote_host": "https://elsewhere.invalid"}
    for model in ("ollama:m", "openai:m", "anthropic:m", "openai:m-cloud"):
        outcomes = project.ingest(path, model=model, cascade=cascade)
        outcomes += project.ingest(copy, model=model, cascade=cascade, restricted=True)
        assert all(one.state == "failed" and "restricted" in one.detail for one in outcomes)
        with pytest.raises(UsageError, match="Restricted claims are not sent"):
            project.explore(model=model, restricted=True)
    assert not llm.calls and before <= facts(project.claims())
    llm.shown = {}
    assert project.ingest(path, model="ollama:m", cascade=cascade)[0].state == "read" and llm.calls


@each_provider
def test_neither_a_proxy_nor_a_redirect_takes_a_local_call_elsewhere(provider, llm, configured, write, monkeypatch):
    with llm_server() as other:
        for variable in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(variable, other.url)
        for variable in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(variable, raising=False)
        llm.answer = lambda asked: Status(307, "", {"Location": other.url + asked.path})
        with pytest.raises(UsageError, match="307"):
            configured().ingest(write("a.txt", KRISHNA), model=f"{provider}:m", restricted=True)
        assert llm.calls and not other.calls


@pytest.mark.parametrize("model", ["gpt-4o", "openai:", "mistral:m", "ollama:a, b"])
def test_an_unknown_engine_is_a_wrong_call(model, project, write):
    with pytest.raises(UsageError, match="ollama:MODEL"):
        project.ingest(write("a.txt", KRISHNA), model=model)
