"""The dry run, the budget, the cache, and calls at once."""

import signal
import subprocess
import time
from functools import partial
from threading import Barrier

import pytest

from capta import UsageError
from tests.llm import Said, event, found, reader
from tests.support import CAPTA, KRISHNA, PATIENCE, SHARED, facts, needs_shared, run_capta, succeeded, wait_until

PRICES = '"openai:m" = [1000, 2000]'
RESTORED = reader(*(event("Golden Gate", ("restoration.date", f"in {year}", str(year))) for year in range(1900, 1912)))


@pytest.fixture
def long(write):
    """With `text_tokens` of 40, it takes six prompts."""
    return write(
        "long.txt", "Golden Gate\n\n" + "\n\n".join(f"It was restored in {year}." for year in range(1900, 1912))
    )


@needs_shared
def test_the_dry_run_foretells_the_calls_for_heritage_and_changes_nothing(llm, configured):
    project = configured(PRICES)
    paths = [SHARED / "nepal" / name for name in ("patan", "records", "tei")]
    forecast = project.forecast(*paths, model="openai:m")
    assert not llm.calls and not project.status().sources
    outcomes = project.ingest(*paths, model="openai:m")
    assert forecast.calls == (len(llm.calls), len(llm.calls)) and forecast.passages == sum(
        one.passages for one in outcomes
    )
    assert project.forecast(*paths, model="openai:m").calls == (0, 0)


def test_the_dry_run_needs_no_key_and_gives_the_cost_or_says_how_to(llm, configured, write, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    folder, paths = configured(PRICES).folder, [write(name, KRISHNA) for name in ("a.txt", "copy.txt")]
    priced, unpriced = (
        run_capta("ingest", *paths, "--dry-run", "--model", model, "--project", folder)
        for model in ("openai:m", "anthropic:m")
    )
    assert (
        "1 duplicate, 1 to read" in priced.stdout
        and "Calls:    2," in priced.stdout
        and "Cost:     about" in priced.stdout
    )
    assert '"anthropic:m" = [PROMPT, REPLY]' in unpriced.stdout and (unpriced.returncode, llm.calls) == (0, [])


def test_the_dry_run_of_the_embedded_engine_gives_hours_and_what_it_cannot_read(project, write):
    path = write("a.txt", f"{KRISHNA}\niti śrīkṛṣṇamandiraṃ rājñā nirmitaṃ samāptam ||")
    forecast = project.forecast(path)
    assert (forecast.passages, forecast.unreadable, forecast.calls) == (3, 1, (0, 0)) and forecast.hours > 0
    assert not project.claims()
    project.ingest(path)
    assert project.forecast(path).hours == 0


@pytest.mark.parametrize("limit", [{"max_calls": 5}, {"budget": 12}])
def test_a_budget_stops_the_run_and_the_next_goes_on_without_paying_twice(limit, llm, configured, long, write):
    llm.answer, project = RESTORED, configured(PRICES, text_tokens=40, reply_tokens=200)
    paths, runs = (long, write("z.txt", KRISHNA)), 0
    while "stopped" in {one.state for one in project.ingest(*paths, model="openai:m", **limit)}:
        assert 0 < project.spent.cost <= limit.get("budget", 1e9) and project.spent.calls <= limit.get("max_calls", 99)
        assert runs or project.forecast(*paths, model="openai:m").calls.most == 16 - len(llm.calls)
        runs += 1
    assert runs >= 2 and len(llm.calls) == 16 and len(facts(project.claims())) == 12


def test_a_small_limit_still_gets_past_replies_that_are_cut_off(llm, configured, long):
    llm.answer, project = (
        lambda asked: Said("{", "cut") if asked.text.count("\n") > 1 else RESTORED(asked),
        configured(),
    )
    states = [project.ingest(long, model="ollama:m", max_calls=2)[0].state for _ in range(13)]
    assert "read" in states and len(facts(project.claims())) == 12


def test_a_budget_needs_prices_and_an_llm(llm, configured, long):
    with pytest.raises(UsageError, match="needs prices"):
        configured().ingest(long, model="openai:m", budget=1)
    with pytest.raises(UsageError, match="for an LLM"):
        configured().ingest(long, budget=1)


def test_the_command_says_that_it_stopped(llm, configured, long):
    done = run_capta(
        "ingest", long, "--model", "ollama:m", "--max-calls", 3, "--project", configured(text_tokens=40).folder
    )
    assert (
        done.returncode == 1 and "Stopped: the limit of 3 calls" in done.stderr and "LLM:      3 calls" in done.stderr
    )


def test_only_what_is_new_is_paid_for(llm, configured, long):
    project = configured(text_tokens=40)
    project.ingest(long, model="ollama:m", passes=1)
    project.ingest(long, model="ollama:m")
    assert (project.spent.calls, project.spent.cached) == (6, 6)
    long.write_text(long.read_text().replace("1911", "1999"))
    project.ingest(long, model="ollama:m")
    assert (project.spent.calls, project.spent.cached) == (2, 10)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_replies_outlive_an_interruption(how, llm, configured, long):
    llm.answer = lambda asked: time.sleep(0.1) or RESTORED(asked)
    project = configured(text_tokens=40, concurrency=1)
    command = [*CAPTA, "ingest", long, "--model", "ollama:m", "--project", project.folder]
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a shell's background job would ignore it
    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=heeding) as process:
        wait_until(lambda: len(llm.calls) >= 4 or process.poll() is not None, pause=0.01)
        assert process.poll() is None
        process.send_signal(how)
        assert b"Traceback" not in process.communicate(timeout=PATIENCE)[1]
    assert len(llm.calls) < 12
    project.ingest(long, model="ollama:m")
    assert len(llm.calls) <= 12 + (how == signal.SIGKILL) and len(facts(project.claims())) == 12


def test_calls_run_at_once_up_to_the_limit_and_give_the_same_claims(llm, configured, open_project, long, tmp_path):
    llm.answer, project = RESTORED, configured(text_tokens=40)
    succeeded(project.ingest(long, model="ollama:m", concurrency=1))
    serial, together = project.claims(), Barrier(3, timeout=60)
    project.remove(long)
    assert llm.most_open == 1
    llm.faults = [lambda asked: (together.wait(), RESTORED(asked))[1]] * 3
    succeeded(project.ingest(long, model="ollama:m", concurrency=3))
    assert llm.most_open == 3 and project.claims() == serial


def test_removing_a_source_erases_its_replies(llm, configured, write):
    llm.answer, project = found() | {"notes": "Of a hidden shrine."}, configured()
    project.ingest(path := write("a.txt", KRISHNA), model="ollama:m")

    def is_kept():
        return any(b"hidden shrine" in file.read_bytes() for file in project.folder.glob("ledger.sqlite*"))

    assert is_kept()
    project.remove(path)
    assert not is_kept()
